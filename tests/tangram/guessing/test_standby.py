"""What a table sees of a model that is slow, broken or busy. A stand-in plays the model."""

import logging
import threading
from random import Random

import numpy as np
import pytest

from tests.running import eventually
from tiletable.refusal import Unavailable
from tiletable.show_and_tile import build
from tiletable.tangram import guessing
from tiletable.tangram.guessing import guesser_name, rank, shelf, standby, warm_up
from tiletable.tangram.guessing.shape import unit
from tiletable.tangram.guessing.shelf import Shelf
from tiletable.tangram.guessing.vision import PROMPTS, SHIPPED, Vision

CAT, DOG = build("cat", 0), build("dog", 0)
ZEST = unit(np.array([Random(n).gauss() for n in range(768)], np.float32))


class StandIn:
    """Sees the word "zest" in every picture."""

    def __init__(self):
        with SHIPPED.open("rb") as file:
            self.fingerprint = str(np.load(file)["fingerprint"])
        self.free = threading.Event()
        self.free.set()
        self.broken = False
        self.loads, self.images, self.texts, self.now = 0, 0, [], 0.0
        self.seconds_a_picture = 0

    def load(self, _):
        self.loads += 1
        self._work()
        return self

    def embed_image(self, _):
        self._work()
        self.images += 1
        self.now += self.seconds_a_picture
        return ZEST

    def embed_texts(self, texts):
        self._work()
        self.texts += texts
        return np.array([ZEST if "zest" in text else -ZEST for text in texts])

    def close(self):
        pass

    def _work(self):
        self.free.wait()
        if self.broken:
            raise Unavailable("no_vision", "the hub is out of reach")


@pytest.fixture
def model(monkeypatch):
    model = StandIn()
    monkeypatch.setattr(standby, "Model", model.load)
    monkeypatch.setattr(standby, "LONGEST_WAIT", 60)
    monkeypatch.setattr(guessing, "vision_source", lambda: "stand-in")
    guessing._standbys["stand-in"] = standby.Standby("stand-in", lambda: model.now)
    yield model
    model.free.set()


def ready(*words):
    warm_up(words)
    eventually(lambda: guesser_name() == "vision")
    eventually(lambda: not guessing._standbys["stand-in"].vision.unknown(words, "en"))


def stopped():
    return not guessing._standbys["stand-in"]._running


def test_the_light_guesser_answers_until_the_model_has_loaded(model):
    model.free.clear()
    assert rank(CAT, ["zest", "cat"]) == ["cat", "zest"]
    assert guesser_name() == "light"
    model.free.set()
    eventually(lambda: rank(CAT, ["zest", "cat"]) == ["zest", "cat"])
    assert (guesser_name(), model.loads) == ("vision", 1)


def test_a_picture_is_looked_at_once_and_deck_words_are_known_in_any_language(model):
    ready()
    for words, language in ((["cat", "Dog"], "en"), (["Katze"], "de"), (["chat"], "fr")):
        rank(CAT, words, language=language)
    ready("zest")
    assert (model.images, model.texts) == (1, [prompt.format("zest") for prompt in PROMPTS])


def test_a_failure_is_said_and_the_model_is_tried_again_later(model, caplog):
    model.broken = True
    rank(CAT, ["cat"])
    eventually(stopped)
    (warning,) = [r.getMessage() for r in caplog.records if r.levelno == logging.WARNING]
    assert "light guesser" in warning
    assert "the hub is out of reach" in warning
    model.broken = False
    rank(CAT, ["cat"])
    assert stopped()
    model.now += standby.FIRST_RETRY
    rank(CAT, ["cat"])
    eventually(lambda: guesser_name() == "vision")
    assert model.loads == 2


def test_a_model_that_dies_over_a_picture_leaves_it_to_the_light_guesser(model):
    ready("zest")
    model.broken = True
    assert rank(CAT, ["zest", "cat"]) == ["cat", "zest"]
    assert guesser_name() == "light"


def test_a_model_that_hangs_is_not_waited_for(model, monkeypatch):
    ready("zest")
    monkeypatch.setattr(standby, "LONGEST_WAIT", 0.01)
    model.free.clear()
    assert rank(CAT, ["zest", "cat"]) == ["cat", "zest"]


def test_a_busy_server_rests_the_model(model):
    ready("zest")
    model.seconds_a_picture = 2 * standby.PATIENCE
    assert rank(CAT, ["zest", "cat"])[0] == "zest"
    assert rank(DOG, ["zest", "dog"])[0] == "dog"
    model.now += 2 * standby.PATIENCE
    assert rank(DOG, ["zest", "dog"])[0] == "zest"


def test_a_word_is_encoded_once_for_each_model_and_is_not_on_disk_as_text(tmp_path):
    first, again, other = StandIn(), StandIn(), StandIn()
    other.fingerprint = "another model"
    for model in (first, again, other):
        Vision(model, tmp_path / "kept").learn("zest")
    assert (len(first.texts), again.texts, other.texts) == (len(PROMPTS), [], first.texts)
    assert Vision(other, tmp_path / "kept").unknown(["cat"], "en") == ["cat"]
    assert b"zest" not in (tmp_path / "kept").read_bytes()


def test_the_cache_is_bounded_and_a_damaged_one_does_no_harm(monkeypatch, tmp_path):
    monkeypatch.setattr(shelf, "MOST_KEPT", 2)
    kept = Shelf("model", tmp_path / "kept")
    for subject in (b"a", b"b", b"c"):
        kept.put(subject, ZEST)
    assert [kept.get(subject) is None for subject in (b"a", b"b", b"c")] == [True, False, False]
    (tmp_path / "kept").write_bytes(b"not a database" * 100)
    assert kept.put(b"d", ZEST) @ ZEST == pytest.approx(1, abs=0.01)
    assert kept.get(b"d") is None

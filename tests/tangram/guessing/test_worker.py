"""What a table sees of a vision model that is slow, broken or busy."""

import logging
import threading
from contextlib import closing
from random import Random

import numpy as np
import pytest

from tests.running import eventually
from tiletable.refusal import Unavailable
from tiletable.show_and_tile import Artwork, build
from tiletable.tangram.guessing import Guesser
from tiletable.tangram.guessing.vision import PRECOMPUTED, PROMPT, EmbeddingCache, VisionGuesser
from tiletable.tangram.guessing.worker import FIRST_RETRY_SECONDS, MAX_BOOKED_SECONDS, VisionWorker

CAT, DOG = build("cat", 0), build("dog", 0)
ZEST = np.array([Random(n).gauss() for n in range(768)], np.float32)
ZEST /= np.linalg.norm(ZEST)


class FakeModel:
    """Sees the word "zest" in every picture. It blocks while `free` is clear."""

    def __init__(self, fingerprint=None):
        with PRECOMPUTED.open("rb") as file:
            self._fingerprint = fingerprint or str(np.load(file)["fingerprint"])
        self.free = threading.Event()
        self.free.set()
        self.broken = self.closed = False
        self.starts, self.images, self.texts, self.now = 0, 0, [], 0.0
        self.seconds_a_picture = 0

    def start(self, _):
        self.starts += 1
        self.closed = False
        return self

    @property
    def fingerprint(self):
        self._work()
        return self._fingerprint

    def embed_image(self, _):
        self._work()
        self.images += 1
        self.now += self.seconds_a_picture
        return ZEST

    def embed_text(self, text):
        self._work()
        self.texts.append(text)
        return ZEST if "zest" in text else -ZEST

    def close(self):
        self.closed = True
        self.free.set()

    def _work(self):
        self.free.wait()
        if self.broken or self.closed:
            raise Unavailable("no_vision", "the hub is out of reach")


@pytest.fixture
def model():
    return FakeModel()


@pytest.fixture
def worker(model):
    with closing(VisionWorker("fake", model.start, lambda: model.now, timeout=60)) as worker:
        yield worker


@pytest.fixture
def guesser(worker):
    return Guesser(worker)


def wait_until_it_knows_zest(worker):
    worker.prepare(["zest"], "en")
    eventually(lambda: worker.ready and not worker._vision.missing(["zest"], "en"))


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]


def test_the_light_guesser_answers_until_the_model_has_loaded(model, guesser):
    model.free.clear()
    assert guesser.rank(CAT, ["zest", "cat"]) == ["cat", "zest"]
    assert guesser.name == "light"
    model.free.set()
    eventually(lambda: guesser.rank(CAT, ["zest", "cat"]) == ["zest", "cat"])
    assert (guesser.name, model.starts) == ("vision", 1)


def test_a_picture_is_embedded_once_and_deck_words_are_known_in_any_language(
    model, worker, guesser
):
    guesser.prepare([])
    eventually(lambda: worker.ready)
    for words, language in ((["cat", "Dog"], "en"), (["Katze"], "de"), (["chat"], "fr")):
        guesser.rank(CAT, words, language)
    guesser.rank(Artwork(("blue", "red"), ()), ["cat"])
    wait_until_it_knows_zest(worker)
    assert (model.images, model.texts) == (1, [PROMPT.format("zest")])


def test_a_failure_is_logged_and_the_model_is_tried_again_later(model, worker, guesser, caplog):
    model.broken = True
    guesser.rank(CAT, ["cat"])
    eventually(lambda: worker._thread is None)
    (warning,) = warnings(caplog)
    assert "light guesser" in warning
    assert "the hub is out of reach" in warning
    model.broken = False
    guesser.rank(CAT, ["cat"])
    assert worker._thread is None
    model.now += FIRST_RETRY_SECONDS
    guesser.rank(CAT, ["cat"])
    eventually(lambda: guesser.name == "vision")
    assert model.starts == 2


def test_a_model_that_dies_over_a_picture_leaves_it_to_the_light_guesser(model, worker, guesser):
    wait_until_it_knows_zest(worker)
    model.broken = True
    assert guesser.rank(CAT, ["zest", "cat"]) == ["cat", "zest"]
    assert guesser.name == "light"


def test_a_model_that_hangs_is_not_waited_for(model, worker, guesser):
    wait_until_it_knows_zest(worker)
    worker.timeout = 0.01
    model.free.clear()
    assert guesser.rank(CAT, ["zest", "cat"]) == ["cat", "zest"]


def test_a_busy_server_skips_the_model_for_a_while(model, worker, guesser):
    wait_until_it_knows_zest(worker)
    model.seconds_a_picture = 2 * MAX_BOOKED_SECONDS
    assert guesser.rank(CAT, ["zest", "cat"])[0] == "zest"
    assert guesser.rank(DOG, ["zest", "dog"])[0] == "dog"
    model.now += 2 * MAX_BOOKED_SECONDS
    assert guesser.rank(DOG, ["zest", "dog"])[0] == "zest"


@pytest.mark.parametrize("loaded", [False, True])
def test_closing_stops_the_model_quietly_and_for_good(loaded, model, worker, guesser, caplog):
    if loaded:
        wait_until_it_knows_zest(worker)
    model.free.clear()
    guesser.prepare([])
    eventually(lambda: model.starts)
    worker.close()
    assert model.closed
    model.now += 10 * FIRST_RETRY_SECONDS
    assert guesser.rank(CAT, ["zest", "cat"]) == ["cat", "zest"]
    assert (worker._thread, model.starts, warnings(caplog)) == (None, 1, [])


def test_a_word_is_embedded_once_for_each_model_and_is_not_on_disk_as_text(tmp_path):
    first, again, other = FakeModel(), FakeModel(), FakeModel("another model")
    for model in (first, again, other):
        VisionGuesser(model).prepare(["zest"], "en")
    assert (len(first.texts), again.texts, other.texts) == (1, [], first.texts)
    assert VisionGuesser(other).missing(["cat"], "en") == ["cat"]
    assert b"zest" not in (tmp_path / "cache/embeddings.sqlite").read_bytes()


def test_the_cache_is_bounded_and_a_damaged_one_does_no_harm(tmp_path):
    cache, model = EmbeddingCache("model", tmp_path / "kept", size=2), FakeModel()

    def get(text):
        return cache.get(text.encode(), lambda: model.embed_text(text))

    for text in "abcbca":
        get(text)
    assert model.texts == [*"abca"]
    (tmp_path / "kept").write_bytes(b"not a database" * 100)
    assert [get("zest") @ ZEST, get("zest") @ ZEST] == pytest.approx([1, 1], abs=0.01)
    assert model.texts.count("zest") == 2
    cache = EmbeddingCache("model", tmp_path / "kept/in a file")
    assert get("zest") @ ZEST == pytest.approx(1, abs=0.01)

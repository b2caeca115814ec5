"""The real model, which is downloaded if it is not here yet."""

import json
from contextlib import closing

import numpy as np
import pytest

from tests.needs import need
from tests.running import eventually
from tiletable.cli import main
from tiletable.show_and_tile import build, deck
from tiletable.tangram.guessing import DEFAULT_MODEL, Guesser
from tiletable.tangram.guessing.model import VisionModel, has_vision_extra
from tiletable.tangram.guessing.vision import PRECOMPUTED, PROMPT, VisionGuesser
from tiletable.tangram.guessing.worker import VisionWorker

WORDS = [word.word for card in deck() for word in card]


def test_the_shipped_embeddings_cover_the_deck():
    with PRECOMPUTED.open("rb") as file, np.load(file) as shipped:
        advice = "run: python -m scripts.guessing.embed_deck"
        assert shipped["words"].tolist() == [word.lower() for word in WORDS], advice
        assert tuple(shipped["prompts"]) == (PROMPT,), advice
        assert np.linalg.norm(shipped["vectors"], axis=1) == pytest.approx(1, abs=0.01)


def test_the_real_model_names_pictures_for_a_server():
    need(has_vision_extra(), "the extra vision")
    with (
        closing(VisionModel(DEFAULT_MODEL)) as model,
        closing(VisionWorker(DEFAULT_MODEL, lambda _: model, timeout=120)) as worker,
    ):
        assert VisionGuesser(model).deck["swan"] @ model.embed_text(PROMPT.format("swan")) > 0.999
        guesser = Guesser(worker)
        guesser.prepare([])
        eventually(lambda: guesser.name == "vision", 600)
        for word in ("cat", "boat", "rabbit"):
            assert word in guesser.rank(build(word, 0), WORDS)[:3]


def test_the_real_model_names_pictures_on_the_command_line(monkeypatch, tmp_path, capsys):
    need(has_vision_extra(), "the extra vision")
    monkeypatch.delenv("TILETABLE_VISION")
    # The light guesser knows none of these.
    (tmp_path / "words").write_text("evergreen\nlocomotion\ndwelling\nfeline\n")
    files = {"evergreen": "Christmas tree", "dwelling": "house", "feline": "cat"}
    for name, word in files.items():
        (tmp_path / name).write_text(build(word, 0).to_json())
    monkeypatch.chdir(tmp_path)
    assert main(["guess", *files, "--words", "words", "--json"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [json.loads(line)["guesses"][0] for line in lines] == [*files]

"""The real model, which is downloaded if it is not here yet. It is loaded once."""

import json
from importlib.util import find_spec

import numpy as np
import pytest

from tests.needs import need
from tests.running import eventually
from tiletable.cli import main
from tiletable.show_and_tile import build, deck
from tiletable.tangram.guessing import guesser_name, model, rank, standby, warm_up
from tiletable.tangram.guessing.setting import DEFAULT_MODEL
from tiletable.tangram.guessing.shape import unit
from tiletable.tangram.guessing.vision import PROMPTS, SHIPPED, Vision

WORDS = [word.word for card in deck() for word in card]


def test_the_shipped_embeddings_cover_the_deck():
    with SHIPPED.open("rb") as file, np.load(file) as shipped:
        advice = "run: python -m scripts.guessing.embed_deck"
        assert shipped["words"].tolist() == [word.lower() for word in WORDS], advice
        assert tuple(shipped["prompts"]) == PROMPTS, advice
        assert np.linalg.norm(shipped["vectors"], axis=1) == pytest.approx(1, abs=0.01)


@pytest.mark.timeout(900)
def test_the_real_model_names_pictures_in_a_seat_and_on_the_command_line(
    monkeypatch, tmp_path, capsys
):
    need(find_spec("torch") and find_spec("transformers"), "the extra vision")
    monkeypatch.delenv("TILETABLE_VISION")
    real = model.Model(DEFAULT_MODEL)
    for user in (standby, model):
        monkeypatch.setattr(user, "Model", lambda _: real)
    monkeypatch.setattr(standby, "LONGEST_WAIT", 120)
    try:
        shipped = Vision(real).deck["swan"]
        fresh = unit(real.embed_texts([prompt.format("swan") for prompt in PROMPTS]).sum(axis=0))
        assert shipped @ fresh > 0.999

        warm_up()
        eventually(lambda: guesser_name() == "vision", 600)
        for word in ("cat", "boat", "rabbit"):
            assert word in rank(build(word, 0), WORDS)[:3]

        # The light guesser has a sketch for none of these.
        (tmp_path / "words").write_text("evergreen\nlocomotion\ndwelling\nfeline\n")
        files = {"evergreen": "Christmas tree", "dwelling": "house", "feline": "cat"}
        for name, word in files.items():
            (tmp_path / name).write_text(build(word, 0).to_json())
        monkeypatch.chdir(tmp_path)
        assert main(["guess", *files, "--words", "words", "--json"]) == 0
        lines = capsys.readouterr().out.splitlines()
        assert [json.loads(line)["guesses"][0] for line in lines] == [*files]
    finally:
        real.close()

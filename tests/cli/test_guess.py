import json
import sys
from pathlib import Path

import pytest
from PIL import Image

from tiletable.cli import main
from tiletable.show_and_tile import build
from tiletable.tangram.guessing.figure import Figure


@pytest.fixture(autouse=True)
def pictures(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    tree = build("Christmas tree", 0)
    Path("tree.json").write_text(tree.to_json())
    Figure.of(tree).cutout.save("tree.png")


def test_json_has_a_line_for_each_picture(capsys):
    assert main(["guess", "tree.png", "tree.json", "--json"]) == 0
    out, err = capsys.readouterr()
    lines = [json.loads(line) for line in out.splitlines()]
    assert [(line["file"], line["guesses"][0], len(line["guesses"])) for line in lines] == [
        ("tree.png", "Christmas tree", 5),
        ("tree.json", "Christmas tree", 5),
    ]
    assert err == ""


def test_a_word_list_replaces_the_deck(capsys):
    Path("words.txt").write_text("Ωμέγα\nfir trees*\n", "utf-8")
    assert main(["guess", "tree.png", "--words", "words.txt"]) == 0
    assert capsys.readouterr() == (
        "tree.png: fir trees, Ωμέγα\n",
        "tiletable: The light guesser does not know 1 of the 2 words.\n",
    )


def test_each_bad_file_gets_one_line_and_the_rest_are_guessed(capsys):
    Path("notes.png").write_text("hello")
    with pytest.raises(SystemExit, match="1"):
        main(["guess", "missing.png", "notes.png", "tree.png"])
    out, err = capsys.readouterr()
    assert out.startswith("tree.png: Christmas tree, ")
    assert err.splitlines() == [
        "tiletable: missing.png: No such file or directory",
        "tiletable: notes.png: This is neither a PNG nor an artwork's JSON.",
    ]


def test_a_blank_picture_gets_guesses_and_a_warning(capsys):
    Image.new("RGB", (9, 9), "white").save("blank.png")
    assert main(["guess", "blank.png", "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)["guesses"]) == 5
    assert "no tiles" in err


@pytest.mark.parametrize(
    ("installed", "cause"), [(False, "not installed"), (True, "no such folder")]
)
def test_without_a_model_it_says_why_and_goes_on(installed, cause, monkeypatch, capsys):
    monkeypatch.setenv("TILETABLE_VISION", "./nowhere")
    for package in ("torch", "transformers"):
        Path(f"{package}.py").touch()
        if not installed:
            monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.syspath_prepend(Path.cwd())
    assert main(["guess", "tree.png", "tree.json"]) == 0
    out, err = capsys.readouterr()
    assert out.count("Christmas tree") == 2
    (line,) = err.splitlines()
    assert "light guesser" in line
    assert cause in line

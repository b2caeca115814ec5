import pytest

from tests.paper.reading import Kit
from tiletable.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.txt").write_text("Igel\nFußball*\n", encoding="utf-16")
    (tmp_path / "chinese.txt").write_text("猫", encoding="utf-8")
    (tmp_path / "broken.ttf").write_text("This is no font.")
    (tmp_path / "kit.pdf").write_text("earlier")
    return tmp_path


def test_flags_reach_the_kit(folder, capsys):
    flags = "--paper letter --bw --fold --language de --words words.txt"
    assert main(f"print show-and-tile -o kit.pdf {flags}".split()) == 0
    kit = Kit((folder / "kit.pdf").read_bytes())
    assert round(kit.width) == 216
    assert "Igel Fußball" in kit.text(3)
    assert "Hier falten" in kit.text(5)
    assert "Male zuerst aus" in kit.text(5)
    assert main(["print", "shiho", "-o", "kit.pdf", "--size", "7"]) == 0
    assert "7×7" in Kit((folder / "kit.pdf").read_bytes()).text(3)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("shiho -o kit.pdf --words words.txt", "--words is for show-and-tile"),
        ("show-and-tile -o kit.pdf --size 4", "--size is for shiho"),
        ("show-and-tile -o kit.pdf --words missing.txt", "missing.txt"),
        ("show-and-tile -o kit.pdf --words chinese.txt", "--font"),
        ("show-and-tile -o kit.pdf --font broken.ttf", "broken.ttf is not a TrueType"),
        ("show-and-tile -o kit.pdf --font missing.ttf", "missing.ttf"),
        ("show-and-tile -o words.txt --words words.txt", "would overwrite words.txt"),
        ("shiho -o missing/kit.pdf", "missing"),
    ],
)
def test_a_mistake_gets_one_line_and_harms_no_file(arguments, cause, folder, capsys):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["print", *arguments.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {path: path.read_bytes() for path in folder.iterdir()} == before

"""The designs that ship with the game, by English word."""

from functools import cache
from importlib.resources import files

from tiletable.tangram.designs.notation import Design, read_designs, read_parts


@cache
def designs() -> dict[str, list[Design]]:
    folder = files(__package__)
    parts = read_parts(folder.joinpath("parts.txt").read_text(encoding="utf-8"))
    by_word: dict[str, list[Design]] = {}
    for topic in sorted(folder.joinpath("pictures").iterdir(), key=lambda file: file.name):
        if topic.name.endswith(".txt"):
            for design in read_designs(topic.read_text(encoding="utf-8"), parts):
                by_word.setdefault(design.word, []).append(design)
    return by_word

"""A game is one folder: nothing outside it names it, and imports point down."""

import re
from pathlib import Path

import pytest

import tiletable
from tiletable.catalog import GAMES

SOURCE = Path(tiletable.__file__).parent
GAME_PACKAGES = [name.replace("-", "_") for name in GAMES]
SHARED_PACKAGES = ["web", "server", "cli", "table", "store", "paper", "tangram", "words"]
# The packages whose files a package's scripts and styles may use, beside its own.
MAY_USE = {"web": set(), "tangram": {"web"}, "words": {"web"}} | {
    game: {"web", "tangram", "words"} for game in GAME_PACKAGES
}


def sources(package, *suffixes):
    paths = [path for path in sorted((SOURCE / package).rglob("*")) if path.suffix in suffixes]
    assert paths
    return {path: path.read_text(encoding="utf-8") for path in paths}


def spellings(game):
    """Matches the name and the title in any case, whatever stands between their words."""
    words = [re.findall(r"[^\W_]+", text) for text in (game.name, game.title)]
    return "|".join(r"(?:[\W_]|amp;){0,7}".join(parts) for parts in words)


@pytest.mark.parametrize("package", SHARED_PACKAGES)
def test_shared_code_and_texts_name_no_game(package):
    any_game = re.compile("|".join(map(spellings, GAMES.values())), re.IGNORECASE)
    texts = sources(package, ".py", ".js", ".css", ".html", ".json")
    assert {
        path: found[0] for path, text in texts.items() if (found := any_game.search(text))
    } == {}


@pytest.mark.parametrize("package", MAY_USE)
def test_the_clients_imports_point_down(package):
    used = set()
    for path, text in sources(package, ".js", ".css").items():
        for target in re.findall(r'"(\.\.?/[^"]+\.\w+)"', text):
            used.add((path.parent / target).resolve().relative_to(SOURCE.resolve()).parts[0])
        used.update(re.findall(r'["`](\w+)/web/', text))
        sections = re.findall(r'\b(?:t|loadText)\(\s*["`]([\w-]+)', text)
        used.update("web" if name == "shell" else name.replace("-", "_") for name in sections)
    assert package in used
    assert used - {package} <= MAY_USE[package]


def test_python_opens_the_shells_files_only_to_serve_them():
    readers = {
        path.relative_to(SOURCE).as_posix()
        for path, text in sources(".", ".py").items()
        if re.search(r"""["'](tiletable\.)?web[/"']""", text)
    }
    assert readers == {"server/assets.py", "server/http/pages.py"}

"""Once a game's `load` has returned, no decision opens a file or imports a module.

Each case runs this file in a fresh process, in which nothing else has filled a cache.
"""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.challenge.play.driver import OTHER_HALVES, SQUARE, lesson
from tests.simulation.scripts import SCRIPTS
from tests.tabletop import Tabletop

# Each word with a typo that counts. They are in more languages than a table loads in full.
FOODS = {
    "Sauerkraut": "Saurkraut",
    "Schnitzel": "Schnitzle",
    "croissant": "croissnat",
    "ratatouille": "ratatouile",
    "paella": "paellla",
    "quesadilla": "quesadila",
    "gnocchi": "gnochi",
    "feijoada": "feijaoda",
    "stroopwafel": "stropwafel",
    "pierogi": "pierogii",
    "köttbullar": "kötbullar",
    "пельмени": "пелмени",
    "σουβλάκι": "σουλβάκι",
    "فلافل": "فلاافل",
}
PLAYERS = range(3)


def watch_for_io():
    seen = []

    def hook(event, arguments):
        if event in ("open", "import", "os.listdir", "os.scandir"):
            seen.append((event, arguments[0]))

    sys.addaudithook(hook)
    return seen


def play_show_and_tile(table):
    """Returns each word that was built, and whether the typo for it counted."""
    verdicts = {}
    while table.table.status == "playing":
        state = table.table.state
        if state.step == "choose":
            for seat in PLAYERS:
                unused = (w.word for card in state.pictures[seat].cards for w in card)
                table.act(seat, "choose", word=min(unused, key=verdicts.__contains__))
            continue
        if state.step == "guess":
            for artist, picture in state.pictures.items():
                word = picture.secret.word
                texts = picture.choices or (FOODS.get(word, word + word[-1]), "sh1t")
                for seat, text in zip(set(PLAYERS) - {artist}, texts, strict=False):
                    table.act(seat, "guess", artist=artist, text=text)
        if state.step == "reveal" and state.current_picture.shown:
            verdicts[state.current_picture.secret.word] = bool(state.current_picture.right)
        table.act(0, "skip")
    return verdicts


def main(game, options):
    table = Tabletop(game, **options)  # This calls `load`.
    assert table.table.meta.settings.family_filter
    seen = watch_for_io()
    for seat in PLAYERS:
        table.join(f"Player {seat}")
    table.act(0, "start")
    if game == "show-and-tile":
        verdicts = play_show_and_tile(table)
        assert any(verdicts.values())
        if options.get("rounds") == 20:
            assert verdicts == dict.fromkeys(FOODS, True), verdicts
    if game == "challenge":
        # In the lesson this is not the stored solution's tile, so the solver runs.
        table.act(0, "place", **OTHER_HALVES[0])
        assert table.act(0, "hint")["state"]["hints"]["tiles"]
    if game == "telephone":
        for _ in range(2):
            table.act(0, "write", text="zwei Mäuse on sk1s")
            table.act(0, "skip")
            table.act(0, "skip")
    while table.table.status == "playing":
        seat, action = SCRIPTS[game].needed(table.table, table.env.rng)
        table.act(seat, **action)
    assert seen == []
    Path(__file__).read_bytes()
    assert seen, "the hook is blind"


def play_in_a_fresh_process(game, **options):
    command = [sys.executable, "-m", "tests.test_no_io", game, json.dumps(options)]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_near_misses_on_a_list_of_foreign_foods(language):
    play_in_a_fresh_process("show-and-tile", language=language, words="\n".join(FOODS), rounds=20)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_near_misses_on_the_deck(language):
    play_in_a_fresh_process("show-and-tile", language=language)


def test_words_to_pick_from():
    play_in_a_fresh_process("show-and-tile", words="\n".join(FOODS), mix_deck=True, pick_words=True)


def test_a_pack():
    play_in_a_fresh_process("show-and-tile", pack="fairy-tales", language="fr", pick_words=True)


@pytest.mark.parametrize(
    "options", [{"task": "mixed", "pack": "fairy-tales"}, {"lesson": lesson(SQUARE)}]
)
def test_challenge(options):
    play_in_a_fresh_process("challenge", language="de", **options)


@pytest.mark.parametrize("options", [{"language": "de"}, {"pack": "fairy-tales", "mix_deck": True}])
def test_telephone(options):
    play_in_a_fresh_process("telephone", **options)


def test_shiho():
    play_in_a_fresh_process("shiho")


if __name__ == "__main__":
    main(sys.argv[1], json.loads(sys.argv[2]))

"""A game as text, with its tags."""

from base64 import b64encode
from random import Random
from urllib.parse import urlencode

import pytest
from msgspec import to_builtins
from msgspec.structs import asdict, replace

from tests.shiho.games import random_games
from tests.shiho.play.tables import QUICK_WIN, play, started
from tests.shiho.play.test_random_tables import happenings
from tests.shiho.play.test_services import ask
from tiletable.refusal import Refusal
from tiletable.shiho import Game
from tiletable.shiho.tags import ELEMENTS, Tags
from tiletable.text import sanitize

BARE = "shiho players=2 size=5 diagonals=no draw_rounds=30\n1. 1@a1 1@b1\n2. 2@b1\n"
TAGGED = f"""[Player1 "Zoë O’Neil"]
[Element1 "Water"]
[Player2 "Bénédicte"]
[Element2 "Fire"]
[Result "0-1"]
[Termination "resignation"]
[Resigned "1"]
[ClockMoves1 "2"]

{BARE}"""
WON = " ".join(QUICK_WIN)
PIECES = [*"\"\\[]#=“”„«»'’>`;,.?*%+& aZ1", "👨‍👩‍👧", "שלום", "\u200f", "İß", '"]', "1@a1"]


def test_a_game_without_tags_is_written_as_released():
    assert (
        Game.from_text(BARE).to_text() == ask("export", **ask("import", text=BARE))["text"] == BARE
    )
    assert "tags" not in ask("import", text=BARE)
    assert Game(repetition=True).to_text().endswith("draw_rounds=30 repetition=yes\n")
    assert Game.from_text('# [Result "1-0"] [\n1@a1').tags == Tags()


def test_tags_are_read_and_go_to_every_service():
    game = Game.from_text(TAGGED)
    names, elements = ("Zoë O’Neil", "Bénédicte"), (("water",), ("fire",))
    assert game.tags == Tags(names, elements, "resignation", 1, resigned=(0,), late_moves=(2,))
    line = ask("import", text=TAGGED)
    assert game.to_text() == ask("export", **line)["text"] == TAGGED
    assert ask("position", **line)["positions"] and ask("move", **line, level="easy")["move"]
    game.play("1@e5")
    assert game.tags == Tags(names, elements, late_moves=(2,))


def test_any_game_comes_back_whole():
    for seed, (rules, moves, positions) in enumerate(random_games(120)):
        rng, players = Random(seed), range(rules.players)
        played = rng.choice([len(moves), rng.randrange(len(moves))])
        end, winner = positions[played], rng.choice(players)
        results = [
            ("resignation", winner),
            ("time", winner),
            ("agreement", None),
            ("abandoned", None),
        ]
        if end.over:
            results = [("line" if end.line else "draw_limit", end.winner)]
        elements = rng.sample(ELEMENTS, rules.elements_in_play)
        tags = Tags(
            tuple(sanitize("".join(rng.choices(PIECES, k=12))) for _ in players),
            tuple(tuple(elements[player :: rules.players]) for player in players),
            *rng.choice([*results, (None, None)]),
            *(tuple(n for n in players if rng.random() < 0.3) for _ in range(2)),
            *(tuple(n for n in range(played) if rng.random() < 0.1) for _ in range(2)),
        )
        line = asdict(rules) | {"moves": moves[:played], "tags": tags}
        text = ask("export", **to_builtins(line))["text"]
        game = Game.from_text(text)
        assert (game.position, list(game.moves), game.tags) == (end, line["moves"], tags), text


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TAGGED.replace("\n", "\r\n"),
        TAGGED.replace(' "', " “").replace('"]', "”]").replace("0-1", "0–1"),
        TAGGED.replace(' "', " „").replace('"]', "“]"),
        TAGGED.replace(" ", "\n"),
        TAGGED.replace("\n", " ").replace(" ", "\u00a0"),
        "```\n> " + TAGGED.replace("\n", "\n> ") + "```",
        '[Event "Club night"]\n' + TAGGED.replace("Player", "PLAYER"),
        TAGGED.replace('[Termination "resignation"]', "").replace('[Element2 "Fire"]', ""),
        "https://games.test/shiho/review#" + urlencode({"game": TAGGED}).replace("%0A", "%\n0A"),
    ],
    ids=range(9),
)
def test_a_text_reads_the_same_however_it_was_passed_on(text):
    assert Game.from_text(text).to_text() == TAGGED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_any_encoding(encoding):
    file = b64encode(TAGGED.encode(encoding)).decode()
    assert ask("import", file=file) == ask("import", text=TAGGED)


@pytest.mark.parametrize(
    ("text", "code", "reason"),
    [
        (f'[Result "0-1"] {WON}', "bad_result", "Player2 as the winner, but the moves end with"),
        (f'[Result "1/2-1/2"] {WON}', "bad_result", "no winner, but"),
        (f'[Termination "time"] {WON}', "bad_result", "end by time, but"),
        ('[Result "1-0"] [Termination "line"] 1@a1', "bad_result", "Some may be missing"),
        ('[Result "1-0"] [Termination "agreement"] 1@a1', "bad_result", "does not fit"),
        ('[Result "1-0-0"] 1@a1', "bad_tag", "like 1-0 or 1/2-1/2"),
        ('[Termination "rain"] 1@a1', "bad_tag", "one of line,"),
        ('[Player3 "Cy"] 1@a1', "bad_tag", "not in this game of 2"),
        ('[Element1 "Ice"] 1@a1', "bad_tag", "'ice'"),
        ('[Element1 "Fire"] [Element2 "Fire"] 1@a1', "bad_tag", "no other has"),
        ('[BotMoves2 "1"] 1@a1', "bad_tag", "a move that is not in this game"),
        (TAGGED * 2, "bad_tag", "only one game"),
        ('\n[Player1 "Ann]\n1@a1', "bad_tag_pair", "Line 2"),
        ("http://192.168.1.5:8000/t/BCDFGH#game=3", "bad_link", "Export"),
        ("games.test/g/0123/1#review", "bad_link", "Export"),
        ("1. 1@a1 1@b1\n2. 2@b1 2@b1", "wrong_height", "Move 2 (2@b1)"),
    ],
    ids=range(16),
)
def test_a_text_that_cannot_be_right_is_refused_with_the_cause(text, code, reason):
    with pytest.raises(Refusal) as refused:
        Game.from_text(text)
    assert refused.value.code == code
    assert reason in refused.value.message


def test_a_rematch_keeps_its_elements_and_its_result_but_no_removed_name():
    table = started()
    table.act(0, "resign")
    table.act(0, "rematch")
    play(table, QUICK_WIN[:3])
    table.act(1, "resign")
    names = tuple(table.view()["seats"][seat]["name"] for seat in (1, 0))
    tags = Tags(names, (("water",), ("fire",)), "resignation", 1, resigned=(0,))
    assert Game.from_text(table.record()["text"]).tags == tags
    table.act(0, "kick", seat=1)
    assert Game.from_text(table.record()["text"]).tags == replace(tags, names=("", names[1]))


def test_the_record_of_any_table_imports_as_it_ended():
    endings = set()
    for seed in range(24):
        rng = Random(seed)
        timing = rng.choice([{}, {"move_seconds": 30}, {"clock": {"seconds": 60, "increment": 0}}])
        rules = {"size": 4, "draw_rounds": 5, "repetition": True, "stand_ins": rng.random() < 0.5}
        table = started(rng.randint(2, 4), **rules, **timing)
        list(happenings(table, rng))
        if not table.state()["ending"]:
            continue
        record = table.record()
        tags, seats = Game.from_text(record["text"]).tags, record["players"]
        winner = None if tags.winner is None else seats[tags.winner]
        assert (tags.ending, winner) == (record["ending"], record["winner"])
        assert [seats[player] for player in tags.timed_out] == record["timed_out"]
        assert [[*tags.late_moves], [*tags.bot_moves]] == [
            record["late_moves"],
            record["bot_moves"],
        ]
        endings.add(tags.ending)
    assert endings >= {"line", "resignation", "time", "draw_limit"}


def test_a_resigned_game_was_lost_by_a_move_only_if_it_was_lost():
    def decisive(moves):
        tags = {"ending": "resignation", "winner": 0}
        return ask("review", moves=moves, tags=tags)["decisive"]

    assert decisive(QUICK_WIN[:6])["player"] == 1
    assert decisive(QUICK_WIN[:1]) is None


def test_leaving_is_no_mistake_and_ends_a_game_without_a_line():
    line = ask("import", text='[Result "0-0-1"] players=3 size=3 1@a1 out 1@c3 out')
    assert (line["tags"]["ending"], line["tags"]["winner"]) == ("resignation", 2)
    review = ask("review", **line)
    assert review["decisive"] is None
    assert "out" not in [mistake["move"] for mistake in review["mistakes"]]


def test_two_elements_each_come_back():
    game = Game.from_text('[Element1 "Wind, Water"] elements=2 1@a1')
    assert game.tags.elements == (("wind", "water"), ("fire", "wood"))
    assert Game.from_text(game.to_text()).tags == game.tags


@pytest.mark.parametrize("stand_ins", [False, True])
def test_leaving_and_being_removed_are_not_resigning(stand_ins):
    table = started(5, stand_ins=stand_ins)
    table.act(1, "leave")
    table.act(0, "kick", seat=2)
    table.act(3, "resign")
    table.act(3, "leave")
    table.act(4, "resign")
    if stand_ins:
        table.act(0, "resign")
    game = Game.from_text(table.record()["text"])
    assert game.tags.left == (1, 2)
    assert game.tags.resigned == ((0, 3, 4) if stand_ins else (3, 4))
    game.play(game.legal_moves()[0])
    assert game.tags.left == ()

import json
from pathlib import Path

import pytest

from tests.shiho.play.tables import QUICK_WIN, SIX_STACKS, play, refusal, started
from tests.tabletop import Tabletop
from tiletable.refusal import Refusal
from tiletable.shiho import Game

VECTORS = Path(__file__).parents[1] / "vectors" / "games.jsonl"


def test_only_the_player_to_move_is_offered_moves():
    table = started(size=3)
    play(table, ["1@b2"])
    assert table.state(1)["legal"][-1] == "2@b2"
    assert table.state(0)["legal"] == table.state()["legal"] == []
    assert table.state()["board"] == {"b2": {"seat": 0, "dots": 1}}
    assert table.state()["hands"] == {"0": [2, 3, 3], "1": [3, 3, 3]}
    assert table.state()["last"] == {"seat": 0, "square": "b2"}


@pytest.mark.parametrize(
    ("seat", "move", "refused"),
    [
        (1, "1@a1", ("not_your_turn", 409)),
        (0, "2@a1", ("wrong_height", 409)),
        (0, "^a1", ("must_place", 409)),
        (0, "pass", ("cannot_pass", 409)),
        (0, "1@g7", ("off_board", 409)),
        (0, "e4", ("bad_move", 422)),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason(seat, move, refused):
    assert refusal(started(), seat, "move", move=move) == refused


def test_a_move_that_answers_an_earlier_turn_is_stale():
    table = started()
    at = table.view(0)["at"]
    play(table, ["1@a1", "1@b1"])
    assert refusal(table, 0, "move", move="1@c1", at=at) == ("stale", 409)


def test_stacks_and_moves_open_when_the_game_ends():
    table = started()
    assert not {"stacks", "moves"} & play(table, QUICK_WIN[:-1]).keys()
    state = play(table, QUICK_WIN[-1:])
    assert (state["winner"], state["ending"], state["turn"]) == (0, "line", None)
    assert sorted(state["line"]) == ["a1", "b1", "c1", "c2"]
    assert (state["stacks"]["b1"], state["moves"]) == ([1, 0], QUICK_WIN)
    assert Game.from_text(table.record()["text"]).winner == table.record()["winner"] == 0
    assert refusal(table, 1, "move", move="1@d4") == ("game_over", 409)


def test_open_stacks_show_covered_tiles_but_not_the_moves():
    state = play(started(open_stacks=True), QUICK_WIN[:3])
    assert state["stacks"] == {"a1": [0], "b1": [1, 0]}
    assert "moves" not in state


def test_diagonals_join_a_line_only_when_chosen():
    moves = ["1@a1", "1@b2", "2@b2", "1@e1", "1@c3", "1@e2", "1@d4"]
    assert play(started(diagonals=True), moves)["winner"] == 0
    assert play(started(), moves)["winner"] is None


def test_the_draw_limit_counts_rounds_of_phase_two():
    table = started(draw_rounds=1)
    state = play(table, SIX_STACKS)
    assert (state["phase"], state["phase_two_at"]) == (2, 18)
    assert play(table, ["^a1"])["last"] == {"seat": 0, "square": "a1", "took": True}
    state = play(table, ["^c1"])
    assert (table.view()["status"], state["winner"], state["ending"]) == (
        "over",
        None,
        "draw_limit",
    )


def test_the_table_passes_by_itself_in_the_reference_games():
    games = [json.loads(line) for line in VECTORS.read_text().splitlines()]
    with_passes = [game for game in games if "pass" in game["moves"]][:12]
    assert with_passes
    for game in with_passes:
        table = started(game["players"], size=game["size"])
        play(table, [move for move in game["moves"] if move != "pass"])
        assert (table.record()["moves"], table.record()["winner"]) == (
            game["moves"],
            game["winner"],
        )


def test_the_clock_makes_a_move_and_starts_again():
    table = started(move_seconds=30)
    table.wait(29)
    assert (table.state()["played"], table.state()["seconds_left"]) == (0, 1)
    table.wait(1)
    state = table.state()
    assert (state["played"], state["turn"], state["seconds_left"]) == (1, 1, 30)
    assert state["last"]["late"]


def test_the_clock_stands_still_in_a_pause():
    table = started(move_seconds=30)
    table.act(0, "pause")
    table.wait(500)
    table.act(0, "resume")
    assert (table.state()["played"], table.state()["seconds_left"]) == (0, 30)


def test_the_first_move_rotates_through_rematches():
    table = started(3)
    orders = []
    for _ in range(4):
        orders.append(table.state()["players"])
        table.act(0, "resign")
        table.act(1, "resign")
        table.act(0, "rematch")
    assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_players_keep_their_seat_numbers_around_those_who_do_not_play():
    table = Tabletop("shiho")
    table.join("Teacher", "presenter")
    for name in ("Ann", "Gone", "Cy"):
        table.join(name)
    table.act(2, "leave")
    table.act(0, "start")
    assert refusal(table, 0, "move", move="1@a1") == ("not_playing", 403)
    state = play(table, QUICK_WIN)
    assert (state["players"], state["winner"], list(state["hands"])) == ([1, 3], 1, ["1", "3"])
    assert (state["board"]["e5"]["seat"], state["stacks"]["b1"]) == (3, [3, 1])


@pytest.mark.parametrize(
    "options", [{"size": 2}, {"size": 8}, {"draw_rounds": 0}, {"move_seconds": 0}, {"sise": 5}]
)
def test_options_that_cannot_be_played_are_refused(options):
    with pytest.raises(Refusal, match=next(iter(options))):
        Tabletop("shiho", **options)

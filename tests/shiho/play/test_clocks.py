"""Time banks, days a move, and tables without stand-ins."""

import pytest
from msgspec.structs import replace

from tests.shiho.play.tables import SIX_STACKS, play, refusal, started
from tests.shiho.play.test_bots import Watcher, pending
from tests.tabletop import Tabletop
from tiletable.shiho import Game
from tiletable.shiho.position import Position

BANK = {"seconds": 60, "increment": 2}
DAY = 86_400
# For three on 4x4. The second player's tile on b3 covers a line of the first's.
HIDDEN_LINE = """
    1@c3 1@b2 1@b3  1@a4 1@c4 1@b4  1@a1 1@b1 2@b2  2@b4 2@c3 3@b2  3@b4 2@b1 1@a2
    2@b3 3@b3 2@a4  2@c4 3@b1 3@a4  3@c4 2@a2 3@a2  3@c3
"""


def test_a_move_costs_its_time_and_earns_the_increment():
    table = started(clock=BANK)
    play(table, ["1@a1"])
    table.wait(15)
    assert table.state()["seconds_left"] == 45
    state = play(table, ["1@b1"])
    assert (state["banks"], state["seconds_left"]) == ({"0": 62, "1": 47}, 62)


@pytest.mark.parametrize(("seconds", "used", "left"), [(60, 4, 60), (600, 25, 585), (2, 1, 1)])
def test_the_first_move_of_a_game_is_partly_free(seconds, used, left):
    table = started(clock={"seconds": seconds})
    table.wait(used)
    assert play(table, ["1@a1"])["banks"]["0"] == left


def test_a_bank_stands_still_in_a_pause_and_at_the_end():
    table = started(clock=BANK)
    table.wait(5)
    table.act(0, "pause")
    table.wait(500)
    assert table.act(0, "resume")["state"]["seconds_left"] == 55
    assert table.act(1, "resign")["state"]["banks"] == {"0": 55, "1": 60}


@pytest.mark.parametrize(
    ("options", "seconds"),
    [
        ({"clock": BANK}, 60),
        ({"clock": {"days": 2}}, 2 * DAY),
        ({"move_seconds": 30, "stand_ins": False}, 30),
    ],
)
def test_running_out_loses_and_a_late_move_does_not_count(options, seconds):
    table = started(**options)
    play(table, ["1@a1"])
    table.act(0, "offer_draw")
    assert table.table.wake_at == table.clock + seconds
    table.clock += seconds
    assert refusal(table, 1, "move", move="1@b1") == ("time_up", 409)
    assert refusal(table, 1, "accept_draw") == ("time_up", 409)
    table.wait()
    record = table.record()
    assert (record["ending"], record["winner"], record["timed_out"]) == ("time", 0, [1])
    assert record["moves"] == ["1@a1"]


def test_with_three_players_running_out_puts_a_player_out():
    table = started(3, clock=BANK)
    play(table, ["1@a1"])
    table.wait(60)
    state = table.state()
    assert (state["turn"], state["out"], state["dropped_out"]) == (2, [1], 1)
    assert (state["last"]["square"], state["passed"], pending(table)) == ("a1", [], {})
    assert refusal(table, 1, "offer_draw") == ("out_of_game", 409)
    assert refusal(table, 2, "move", move="out") == ("bad_move", 422)
    assert play(table, ["1@b1", "1@c1"])["banks"] == {"0": 64, "1": 0, "2": 62}
    table.wait(62)
    record = table.record()
    assert (record["ending"], record["winner"], record["timed_out"]) == ("time", 0, [1, 2])
    assert record["moves"] == ["1@a1", "out", "1@b1", "1@c1", "pass"]
    assert Game.from_text(record["text"]).moves == tuple(record["moves"])


def test_a_forced_pass_earns_no_increment():
    table = started(size=3, clock=BANK)
    moves = "1@c2 1@b1 1@a1 1@c3 2@a1 1@a2 1@b3 3@a1 2@c2 3@c2 2@b3 3@b3"
    state = play(table, moves.split())
    assert (state["passed"], state["banks"]) == ([0], {"0": 72, "1": 72})


def test_undo_returns_the_increments_and_not_the_time():
    table = started(1, ["easy"], clock=BANK)
    play(table, SIX_STACKS[:4])
    table.wait(10)
    state = table.act(0, "take_back")["state"]
    assert (state["banks"], state["seconds_left"]) == ({"0": 52, "1": 62}, 52)
    table.wait(51)
    assert refusal(table, 0, "take_back") == ("no_time_to_undo", 409)


@pytest.mark.parametrize(
    "clock", [{}, {"increment": 1}, {"days": 1, "seconds": 9}, {"days": 1, "increment": 0}]
)
def test_a_clock_is_of_one_kind(clock):
    assert refusal(Tabletop("shiho", 1), 0, "options", options={"clock": clock}) == (
        "bad_options",
        422,
    )


@pytest.mark.parametrize("order", [1, -1])
def test_a_clock_overrides_move_seconds_whichever_came_first(order):
    table = Tabletop("shiho", 2)
    for options in [{"clock": BANK}, {"move_seconds": 5}][::order]:
        table.act(0, "options", options=options)
    table.act(0, "start")
    table.wait(10)
    assert (table.state()["played"], table.state()["seconds_left"]) == (0, 50)


def test_a_bot_stops_pausing_before_its_bank_is_low():
    table = started(1, ["easy"], clock={"seconds": 12})
    watcher = Watcher(table, 1).watch(["1@a1"])
    assert 0 < watcher.step("easy").wait < 0.1
    table.wait(2)
    assert watcher.step("easy").wait == 0


def test_draw_offers_do_not_run_down_a_bots_bank():
    table = started(1, ["easy"], clock=BANK)
    watcher = Watcher(table, 1).watch(["1@a1"])
    before = pending(table)
    table.act(0, "offer_draw")
    assert pending(table) == before
    state = table.act(1, by_bot=True, **watcher.step("easy").action)["state"]
    assert (state["played"], state["declined_by"]) == (2, 1)


@pytest.mark.parametrize(
    ("options", "awaited"),
    [
        ({"stand_ins": False}, [0]),
        ({"clock": {"seconds": 900}}, [0]),
        ({"clock": {"days": 1}}, []),
        ({"move_seconds": DAY}, []),
    ],
)
def test_an_absent_player_is_not_played_for(options, awaited):
    table = started(grace=60, **options)
    table.wait(absent={0})
    table.wait(800)
    state = table.state()
    assert (state["awaited"], state["awaited_seconds"], pending(table)) == (awaited, None, {})


@pytest.mark.parametrize("options", [{"stand_ins": False}, {"clock": {"days": 1}}])
@pytest.mark.parametrize("how", [(1, "resign", {}), (1, "leave", {}), (0, "kick", {"seat": 1})])
def test_without_stand_ins_whoever_goes_is_out(options, how):
    by, type, fields = how
    two, three = started(2, **options), started(3, **options)
    for table in (two, three):
        table.act(by, type, **fields)
    assert (two.state()["ending"], two.state()["winner"]) == ("resignation", 0)
    state = play(three, ["1@a1"])
    assert (state["turn"], state["out"], state["stand_ins"], pending(three)) == (2, [1], [], {})


def test_a_line_does_not_win_for_someone_who_resigned_since_their_last_turn():
    table = started(3, size=4, stand_ins=False)
    play(table, HIDDEN_LINE.split())
    table.act(0, "resign")
    assert refusal(table, table.state()["turn"], "move", move="^out:b3") == ("bad_move", 422)
    state = play(table, ["^b3"])
    assert (state["ending"], state["last"]["square"], state["last"]["took"]) == (None, "b3", True)
    table.act(1, "resign")
    game = Game.from_text(table.record()["text"])
    assert ("^out:b3" in game.moves, game.position.out, game.tags.winner) == (True, {0}, 2)


def test_a_game_is_drawn_when_the_tiles_of_those_who_are_out_bury_all_others():
    table = started(5, size=3, stand_ins=False)
    state = table.table.state
    stacks = {f"{file}{n + 1}": [n, n, n + 2] for file in "abc" for n in range(3)}
    position = Position.from_stacks(state.position.rules, stacks, 4, 0, frozenset({2, 3}))
    table.table = replace(table.table, state=replace(state, position=position, out=(2, 3)))
    assert table.act(4, "resign")["state"]["ending"] == "blocked"

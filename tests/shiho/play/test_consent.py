"""Undo by consent, and what a stand-in or the clock may do for a person."""

from tests.shiho.play.tables import SIX_STACKS, play, refusal, started
from tests.shiho.play.test_bots import Watcher, pending

BACK_AND_FORTH = ["^a1", "^c1", "3@a1", "3@c1"]


def test_an_undo_needs_every_other_person_and_no_bot():
    table = started(3, ["easy"])
    assert refusal(table, 0, "ask_undo") == ("nothing_to_take_back", 409)
    assert refusal(table, 1, "accept_undo") == ("no_undo_request", 409)
    before = play(table, ["1@a1"])
    play(table, ["1@b1", "1@c1"])
    table.act(1, "ask_undo")
    assert table.act(1, "ask_undo")["state"]["undo_awaits"] == [0, 2]
    assert refusal(table, 0, "ask_undo") == ("undo_pending", 409)
    for seat in (1, 0, 0):
        assert table.act(seat, "accept_undo")["state"]["played"] == 3
    table.act(2, "accept_undo")
    assert table.state() == before


def test_a_request_to_undo_ends_with_a_no_a_withdrawal_a_move_or_a_departure():
    table = started()
    play(table, ["1@a1"])
    for by, type, fields, declined_by in [
        (1, "decline_undo", {}, 1),
        (0, "decline_undo", {}, None),
        (1, "move", {"move": "1@b1"}, None),
        (1, "leave", {}, None),
    ]:
        table.act(0, "ask_undo")
        state = table.act(by, type, **fields)["state"]
        assert (state["undo_request"], state["undo_declined_by"]) == ([], declined_by)
        assert "a1" in state["board"]
    assert refusal(table, 0, "ask_undo") == ("no_take_back", 409)


def test_whoever_is_out_stays_out_after_an_undo():
    table = started(3, stand_ins=False)
    play(table, ["1@a1", "1@b1"])
    table.act(2, "resign")
    table.act(1, "ask_undo")
    assert table.act(0, "accept_undo")["state"]["resigned"] == [2]
    assert play(table, ["1@c1"])["turn"] == 0


def test_a_stand_in_neither_accepts_nor_declines_a_draw():
    table = started()
    watcher = Watcher(table, 1).watch(SIX_STACKS + BACK_AND_FORTH * 3)
    table.wait(absent={1})
    table.act(0, "offer_draw")
    assert (table.state()["stand_ins"], pending(table)) == ([1], {})
    action = watcher.watch(["^a1"]).step().action
    assert action["type"] == "move"
    assert table.act(1, by_bot=True, **action)["state"]["draw_awaits"] == [1]


def test_the_record_says_which_moves_the_clock_and_a_stand_in_made():
    table = started(move_seconds=30)
    table.wait(30)
    table.act(1, "move", move=table.state(1)["legal"][0], by_bot=True)
    table.wait(30)
    table.act(0, "ask_undo")
    assert table.act(1, "accept_undo")["state"]["last"]["by_bot"]
    play(table, table.state(0)["legal"][:1])
    table.act(1, "resign")
    for told in (table.record(), table.state()):
        assert (told["late_moves"], told["bot_moves"], told["resigned"]) == ([0], [1], [1])


def test_a_position_is_marked_the_second_time_and_drawn_the_third():
    table = started(repetition=True)
    assert not play(table, SIX_STACKS + BACK_AND_FORTH[:3])["repeated"]
    assert play(table, BACK_AND_FORTH[3:])["repeated"]
    state = play(table, BACK_AND_FORTH)
    assert (state["ending"], state["winner"]) == ("repetition", None)
    state = play(started(), SIX_STACKS + BACK_AND_FORTH * 2)
    assert (state["ending"], state["repeated"]) == (None, False)

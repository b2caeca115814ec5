from tests.shiho.play.tables import play, started


def waiting(table):
    state = table.state()
    return state["awaited"], state["awaited_seconds"], state["stand_ins"]


def test_a_phone_that_slept_while_others_thought_has_time_to_wake_for_its_turn():
    table = started(3, grace=60)
    table.wait(100, absent={1})
    assert waiting(table) == ([], None, [])
    play(table, ["1@a1"])
    assert waiting(table) == ([1], 30, [])
    assert table.table.wake_at == table.clock + 30
    table.wait(29, absent=())
    table.wait(100)
    assert waiting(table) == ([], None, [])


def test_a_player_who_stays_away_is_waited_for_once():
    table = started(2, grace=60)
    table.wait(absent={1})
    play(table, ["1@a1"])
    table.wait(30)
    assert waiting(table) == ([], None, [1])
    play(table, ["1@b1", "1@c1"])
    assert waiting(table) == ([], None, [1])


def test_a_bot_stands_in_before_the_move_clock_runs_out():
    table = started(2, grace=60, move_seconds=10)
    table.wait(absent={1})
    play(table, ["1@a1"])
    assert waiting(table) == ([1], 5, [])


def test_a_draw_offer_waits_for_a_sleeper_too():
    table = started(2, grace=60)
    table.wait(absent={1})
    table.act(0, "offer_draw")
    assert waiting(table) == ([1], 30, [])


def test_a_bot_stands_in_within_what_is_left_of_the_move_clock():
    table = started(2, grace=60, move_seconds=30)
    play(table, ["1@a1"])
    table.wait(20, absent={1})
    assert waiting(table) == ([1], 5, [])


def test_a_move_says_whether_a_bot_made_it_in_place_of_a_person():
    table = started(2, ["easy"], grace=60)
    table.wait(absent={1})
    play(table, ["1@a1"])
    table.wait(30)
    last = table.act(1, "move", move="1@b1", by_bot=True)["state"]["last"]
    assert last == {"seat": 1, "square": "b1", "by_bot": True}
    assert table.replayed() == table.table
    last = table.act(2, "move", move="1@c1", by_bot=True)["state"]["last"]
    assert last == {"seat": 2, "square": "c1"}

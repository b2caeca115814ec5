"""Sleeping phones, and an audience that is still typing."""

from tests.tabletop import Tabletop


def started(players=3, **options):
    table = Tabletop("show-and-tile", players, grace=60, **options)
    table.act(0, "start")
    return table


def choose(table, *seats):
    for seat in seats:
        table.act(seat, "choose", word=table.state(seat)["cards"][0][0]["word"])


def finish(table, *seats):
    for seat in seats:
        table.act(seat, "done")


def skip_to(table, step):
    while table.state()["step"] != step:
        table.act(0, "skip")


def countdown(table):
    state = table.state()
    return state["step"], state["closing"], state["seconds_left"]


def asleep_since_the_reveal():
    table = started()
    skip_to(table, "reveal")
    table.wait(65, absent={2})
    skip_to(table, "choose")
    table.wait(5)
    choose(table, 0, 1)
    return table


def test_someone_who_slept_through_the_reveal_still_chooses_their_word():
    table = asleep_since_the_reveal()
    assert countdown(table) == ("choose", {"for": "sleepers", "seats": [2]}, 55)
    assert table.table.wake_at == table.clock + 55
    table.wait(50, absent=())
    assert countdown(table) == ("choose", None, None)
    table.wait(100)
    choose(table, 2)
    assert (table.state(2)["step"], table.state(2)["drawn"]) == ("build", False)


def test_someone_who_has_gone_is_waited_for_once_and_again_only_after_a_return():
    table = asleep_since_the_reveal()
    table.wait(55)
    assert table.state(2)["drawn"]
    assert table.state()["idle"] == [2]
    finish(table, 0, 1)
    assert table.state()["step"] == "guess"
    table.wait(absent=())
    assert table.state()["idle"] == []
    table.wait(absent={2})
    finish(table, 0, 1)
    assert countdown(table) == ("guess", {"for": "sleepers", "seats": [2]}, 60)
    assert table.replayed() == table.table


def test_the_host_can_wait_longer_or_not_at_all():
    table = asleep_since_the_reveal()
    table.act(0, "add_time", seconds=30)
    table.wait(84)
    assert countdown(table) == ("choose", {"for": "sleepers", "seats": [2]}, 1)
    table.act(0, "skip")
    assert countdown(table) == ("build", None, 90)


def test_a_cardboard_builder_has_time_to_pick_the_phone_up_and_guess():
    table = started(2, real_tiles=True)
    choose(table, 0, 1)
    table.wait(90, absent={1})
    table.wait(2)
    finish(table, 0)
    assert countdown(table) == ("guess", {"for": "sleepers", "seats": [1]}, 58)


def test_a_wait_for_a_sleeper_ends_with_the_steps_own_timer():
    table = started(2, build_seconds=20)
    choose(table, 0, 1)
    table.wait(absent={1})
    finish(table, 0)
    assert table.state()["seconds_left"] == 20
    table.wait(20)
    assert table.state()["step"] != "build"


def with_a_fan():
    table = started(2, rounds=1)
    fan = table.join("Fan", "audience")
    table.join("Onlooker", "audience")
    skip_to(table, "guess")
    return table, fan


def test_an_audience_that_is_still_typing_gets_a_last_call():
    table, fan = with_a_fan()
    table.act(fan, "guess", artist=0, text="c")
    finish(table, 0, 1)
    assert countdown(table) == ("guess", {"for": "audience", "seats": [fan]}, 10)
    table.wait(9)
    table.act(fan, "guess", artist=0, text="cat")
    table.wait(1)
    assert table.state(fan)["reveal"]["yours"]["text"] == "cat"
    skip_to(table, "favourite")
    for seat in (0, 1, fan):
        assert table.state()["step"] == "favourite"
        table.act(seat, "favourite", round=1, artist=int(seat != 1))
    assert table.state()["audience_favourite"] == {"round": 1, "artist": 1}


def test_an_audience_that_has_finished_or_only_watches_holds_nobody_up():
    table, fan = with_a_fan()
    table.act(fan, "guess", artist=0, text="cat")
    finish(table, fan, 0, 1)
    assert table.state()["step"] == "reveal"


def test_a_last_call_names_only_those_who_are_not_done():
    table, fan = with_a_fan()
    for seat in (fan, fan + 1):
        table.act(seat, "guess", artist=0, text="cat")
    finish(table, 0, 1, fan)
    assert table.state()["closing"]["seats"] == [fan + 1]


def test_an_absent_cardboard_builder_is_not_shown_as_idle_while_the_timer_waits_for_them():
    table = started(real_tiles=True)
    choose(table, 0, 1)
    table.wait(60, absent={2})
    assert table.table.state.idle == {2}
    assert (table.state()["step"], table.state()["idle"]) == ("build", [])

"""The quick reveal, and the estimate of a game's length."""

import pytest

from tests.show_and_tile.play.driver import GameDriver
from tests.tabletop import Tabletop
from tiletable.show_and_tile.play import GAME
from tiletable.show_and_tile.play.options import Options
from tiletable.show_and_tile.play.pace import estimate_minutes


def revealing(*guesses, quick_reveal=True):
    """The reveal of seat 0's picture, with a guess from each other seat."""
    game = GameDriver("P" * (len(guesses) + 1), quick_reveal=quick_reveal).go_to("guess")
    for seat, text in enumerate(guesses, 1):
        game.act(seat, "guess", artist=0, text=text)
    return game.go_to("reveal")


def moment(game):
    view = game.view()
    return view["reveal"]["artist"], view["reveal"]["word"] is not None, view["seconds_left"]


def test_a_quick_reveal_runs_to_the_next_round_with_nobody_acting():
    game = revealing("zzz")
    for expected in [(0, False, 4), (0, True, 4), (1, False, 3), (1, True, 3)]:
        assert moment(game) == expected
        game.wait(expected[2])
    assert (game.view()["round"], game.step) == (2, "choose")


def test_different_guesses_get_time_to_be_read_and_equal_ones_do_not():
    assert moment(revealing(*["zzz"] * 11)) == (0, False, 4)
    game = revealing(*(letter * 3 for letter in "bcdfghjklmn"))
    assert moment(game) == (0, False, 9)
    game.act(0, "next")
    assert moment(game) == (0, True, 7)


def test_a_ruling_gives_more_time_and_a_repeated_one_does_not():
    game = revealing("zzz", "qqq")
    game.wait(4)
    game.wait(3)
    for _ in range(2):
        assert game.act(0, "accept", guesser=1)["scores"][1] == 1
        assert moment(game) == (0, True, 4)


def test_the_host_switches_it_on_and_off_in_the_middle_of_a_reveal():
    game = revealing("zzz", quick_reveal=False)
    assert moment(game) == (0, False, None)
    assert game.refusal(1, "set_timers", quick_reveal=True) == (403, "host_only")
    assert game.act(0, "set_timers", quick_reveal=True)["timers"]["quick_reveal"]
    game.wait(1)
    game.act(0, "set_timers", quick_reveal=True, build_seconds=30)
    assert moment(game) == (0, False, 3)
    game.act(0, "set_timers", quick_reveal=False)
    game.wait(60)
    assert moment(game) == (0, False, None)


def test_switching_it_leaves_another_steps_timer_running():
    game = GameDriver().go_to("build")
    assert game.act(0, "set_timers", quick_reveal=True)["seconds_left"] == 90


def test_neither_a_bot_nor_an_absent_artist_sets_the_pace():
    game = GameDriver("PmP", quick_reveal=True).go_to("reveal")
    game.away(0, 2)
    for artist in (0, 1, 2):
        assert moment(game) == (artist, False, 3)
        assert not GAME.bots.pending(game.state, game.party)
        game.wait(3)
        game.wait(3)
    assert game.step == "choose"


def test_it_stands_still_in_a_pause_and_is_in_the_log():
    table = Tabletop("show-and-tile", 2, quick_reveal=True)
    table.act(0, "start")
    while table.state()["step"] != "reveal":
        table.act(0, "skip")
    table.act(0, "pause")
    table.wait(60)
    table.act(0, "resume")
    assert table.table.wake_at == table.clock + 3
    assert table.replayed() == table.table


@pytest.mark.parametrize(
    ("players", "options", "minutes"),
    [
        (0, {}, 11),
        (2, {}, 11),
        (4, {}, 15),
        (4, {"rounds": 1}, 4),
        (4, {"build_seconds": None}, 20),
        (4, {"build_seconds": 30, "guess_seconds": 30}, 10),
        (4, {"approve": True}, 17),
        (12, {}, 40),
        (12, {"quick_reveal": True}, 30),
        (2, {"rounds": 1, "build_seconds": 1, "guess_seconds": 1, "quick_reveal": True}, 1),
    ],
)
def test_the_estimate(players, options, minutes):
    assert estimate_minutes(Options(**options), players) == minutes


def test_the_lobby_shows_the_estimate_for_its_players():
    table = Tabletop("show-and-tile", 4)
    table.join("Fan", "audience")
    assert table.state()["minutes"] == 15

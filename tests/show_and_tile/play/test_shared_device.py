"""Builders who share a device: turns, and guesses that are said aloud."""

import pytest

from tests.show_and_tile.play.driver import TILE, GameDriver
from tiletable.show_and_tile.play import GAME


def turn(game):
    view = game.view()
    return view["step"], view["built"], game.in_turn(), view["queued"]


def test_each_sharer_chooses_and_builds_in_one_turn_with_the_full_time():
    game = GameDriver("11P122")
    assert turn(game) == ("choose", [], [0, 2, 4], [1, 3, 5])
    assert game.refusal(1, "choose", word=game.hand(1)[0]) == (409, "not_your_turn")
    steps = set()
    for built, builders, queued in (
        ([], [0, 2, 4], [1, 3, 5]),
        ([0, 2, 4], [1, 5], [3]),
        ([0, 1, 2, 4, 5], [3], []),
    ):
        game.wait(500)  # Passing the device on costs nobody any time.
        assert turn(game) == ("choose", built, builders, queued)
        game.choose_all()
        assert game.view()["seconds_left"] == 90
        steps.add(GAME.at(game.state))
        for seat in (*built, *queued):
            assert game.refusal(seat, "place", **TILE) == (409, "not_your_turn")
            assert game.refusal(seat, "undone") == (409, "not_your_turn")
        game.wait(90)
    assert steps == {"1.build", "1.build.2", "1.build.3"}
    assert game.step == "guess"
    assert game.view()["speakers"] == game.view()["done"] == [0, 1, 3, 4, 5]
    assert game.refusal(0, "guess", artist=2, text="cat") == (409, "guess_aloud")
    assert game.act(2, "done")["step"] == "reveal"


def test_real_tiles_are_built_at_once_and_the_screen_after_them():
    game = GameDriver("111", real_tiles=True)
    assert turn(game) == ("choose", [], [0, 1, 2], [])
    game.act(0, "choose", word=game.hand(0)[0])
    assert game.act(0, "use_cardboard", cardboard=False)["word"] is None
    game.choose_all()
    assert turn(game) == ("build", [], [1, 2], [0])
    game.wait(90)
    assert turn(game) == ("choose", [1, 2], [0], [])


def test_hidden_mats_stay_hidden_between_turns():
    game = GameDriver("11P", hide_mats=True).go_to("build").go_to("choose")
    assert [bool(mat["tiles"]) for mat in game.view(2)["mats"]] == [False, False, True]


def test_spoken_guesses_come_before_the_typed_ones_and_score_like_them():
    game = GameDriver("P11P", rounds=1)
    game.choose_all(star=True)
    game.go_to("guess").act(3, "guess", artist=0, text="zzz")
    reveal = game.go_to("reveal").view(1)["reveal"]
    assert (reveal["listening"], reveal["guesses"]) == (True, [])
    assert game.refusal(3, "next") == (403, "not_artist")
    reveal = game.act(2, "next")["reveal"]
    assert (reveal["listening"], reveal["guesses"][0]["text"]) == (False, "zzz")
    assert game.refusal(1, "credit", guesser=1) == (409, "word_not_shown")
    game.act(2, "next")
    assert game.act(1, "credit", guesser=1)["scores"] == [3, 1, 0, 0]
    assert game.act(0, "credit", guesser=1)["scores"] == [3, 1, 0, 0]
    assert game.act(1, "credit", guesser=1, right=False)["scores"] == [0, 0, 0, 0]
    assert game.refusal(1, "credit", guesser=3) == (409, "no_guess")
    assert game.refusal(1, "accept", guesser=3) == (403, "not_artist")
    game.act(1, "credit", guesser=2)
    assert game.act(0, "accept", guesser=3)["scores"] == [3, 0, 1, 1]

    game.act(1, "next")
    assert game.act(2, "next")["reveal"]["word"] == game.word(1)  # Nothing was typed.
    assert game.refusal(1, "credit", guesser=1) == (409, "no_guess")
    assert game.act(1, "credit", guesser=2)["scores"] == [3, 3, 2, 1]
    first = game.go_to("over").record()["rounds"][0]["pictures"][0]
    assert first["spoken"] == [{"seat": 1, "right": False}, {"seat": 2, "right": True}]


def test_a_credit_that_the_host_takes_back_stays_so_until_the_host_gives_it():
    game = GameDriver("TP11").go_to("reveal")
    game.act(2, "next")
    game.act(2, "credit", guesser=2)
    assert game.act(0, "credit", guesser=2, right=False)["scores"] == [0, 0, 0, 0]
    for seat in (1, 2):
        assert game.refusal(seat, "credit", guesser=2) == (409, "overruled")
    assert game.act(0, "credit", guesser=2)["scores"] == [0, 2, 1, 0]
    game.act(2, "credit", guesser=2, right=False)
    assert game.act(2, "credit", guesser=2)["scores"] == [0, 2, 1, 0]


@pytest.mark.parametrize("seats", ["11AA", "11AAh"])
def test_the_audience_gets_time_to_guess_when_nobody_else_types(seats):
    game = GameDriver(seats)
    game.away(3)
    while game.step in ("choose", "build"):
        game.act(0, "skip")
    game.run_bots()
    view = game.view()
    assert (view["closing"], view["seconds_left"]) == ({"for": "audience", "seats": [2]}, 30)
    game.wait(29)
    assert game.act(2, "guess", artist=0, text="zzz")["seconds_left"] == 1
    game.wait(1)
    assert game.view()["reveal"]["audience"]["guessed"] == 1


def test_a_host_who_guesses_aloud_reviews_each_pictures_guesses_after_speaking():
    game = GameDriver("11P", approve=True).go_to("guess")
    for artist, text in enumerate(("yyy", "zzz")):
        game.act(2, "guess", artist=artist, text=text)
    game.act(2, "done")
    for artist, text in enumerate(("yyy", "zzz")):
        assert game.view(0)["reveal"]["listening"]
        assert text not in str(game.view(0))
        assert game.act(1, "next")["review"] == {"of": "guesses", "guesses": []}
        assert [guess["text"] for guess in game.view(0)["review"]["guesses"]] == [text]
        assert text not in str(game.view())
        reveal = game.act(0, "approve")["reveal"]
        assert (reveal["artist"], reveal["guesses"][0]["text"]) == (artist, text)
        game.act(0, "next")
        game.act(0, "next")
    assert game.act(0, "next")["reveal"]["word"] == game.word(2)  # Nothing was typed.


def test_a_review_that_was_put_off_is_held_though_the_speakers_have_left():
    game = GameDriver("11PP", approve=True).go_to("guess")
    game.act(2, "guess", artist=0, text="zzz")
    game.go_to("reveal").leave(1)
    assert game.view(0)["review"]["guesses"][0]["text"] == "zzz"


def test_a_host_with_a_phone_reviews_all_guesses_at_once():
    game = GameDriver("P11", approve=True).go_to("guess")
    for artist in (1, 2):
        game.act(0, "guess", artist=artist, text="zzz")
    assert len(game.act(0, "done")["review"]["guesses"]) == 2


def test_speakers_pick_from_the_same_six_words():
    game = GameDriver("P11", pick_words=True).go_to("guess")
    offered = game.view()["choices"]["0"]
    assert game.go_to("reveal").view(1)["choices"] == {"0": offered}
    assert game.act(1, "next")["choices"] == {}


def test_a_bot_waits_for_the_spoken_guesses_and_for_the_credit():
    game = GameDriver("Ph11").go_to("guess")
    game.act(0, "guess", artist=1, text="zzz")
    game.go_to("reveal")
    while game.state.revealing != 1:
        game.act(0, "next")
    game.away(0)
    for moves_on in (False, True, False):
        game.wait(500)
        assert game.state.revealing == 1
        assert bool(GAME.bots.pending(game.state, game.party)) == moves_on
        game.act(2, "next")
    game.away(0, 2, 3)
    assert game.view()["seconds_left"] == 8


def test_bots_hurry_once_the_turn_waits_only_for_them():
    game = GameDriver("11h")
    game.act(0, "choose", word=game.hand(0)[0])
    assert GAME.bots.pending(game.state, game.party) == {2: ("hard", "1.choose.hurry")}
    assert game.plan(2)[0].wait < 0.5


def test_turns_follow_who_leaves_moves_to_a_phone_or_joins():
    game = GameDriver("1111").go_to("build")
    game.leave(1)
    game.change_seat(3, device=None)
    late = game.join("1")
    assert turn(game.go_to("choose")) == ("choose", [0], [2, 3], [])
    assert game.go_to("guess").view()["speakers"] == [0, 2]
    game.go_to("reveal").leave(2)
    assert game.view()["reveal"]["listening"] is False
    assert turn(game.go_to("choose")) == ("choose", [], [0, 3], [late])


def test_a_device_that_has_gone_holds_nobody_up():
    game = GameDriver("PP11")
    game.away(2, 3)
    for seat in (0, 1):
        game.act(seat, "choose", word=game.hand(seat)[0])
    for seat in (0, 1):
        game.act(seat, "done")
    assert (game.step, game.view()["pictures"]) == ("guess", [0, 1])


def test_a_quick_reveal_runs_only_between_the_speaking_and_the_word():
    game = GameDriver("P11", quick_reveal=True).go_to("guess")
    game.act(0, "guess", artist=1, text="zzz")
    game.go_to("reveal")
    while game.state.revealing != 1:
        game.act(0, "next")
    assert game.view()["seconds_left"] is None
    game.wait(game.act(2, "next")["seconds_left"])
    assert game.view()["reveal"]["word"]
    assert game.view()["seconds_left"] is None


def test_the_lobby_counts_the_turns_into_the_length():
    games = [GameDriver(seats) for seats in ("PPPP", "1122", "1111")]
    phones, pairs, one = (GAME.preview(game.options, game.party).minutes for game in games)
    assert phones < pairs < one

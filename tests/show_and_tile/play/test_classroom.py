from msgspec.structs import replace

from tests.show_and_tile.play.driver import TILE, GameDriver


def everything_shown(game, but=()):
    seats = [seat for seat in (None, *range(len(game.party.seats))) if seat not in but]
    return repr([game.record(), *map(game.view, seats)])


def test_a_presenter_has_no_mat_and_learns_no_word():
    game = GameDriver("TPP", hide_mats=True).go_to("build")
    game.act(1, "place", **TILE)
    assert game.refusal(0, "place", **TILE) == (403, "not_building")
    assert game.view(0) == game.view(None)
    assert game.view(0)["mats"][1]["tiles"] == game.view(2)["mats"][1]["tiles"] == []
    assert game.go_to("guess").view(2)["mats"][1]["tiles"] == [TILE]


def test_an_audience_of_100_scores_apart_and_gets_only_a_last_call():
    game = GameDriver("TPP" + "A" * 100, rounds=1).go_to("guess")
    for seat in range(3, 103):
        game.act(seat, "guess", artist=1, text=game.word(1) if seat >= 100 else "zzz")
    assert game.act(3, "done")["audience"]["done"] == 1
    game.act(1, "done")
    game.act(2, "done")
    game.wait(10)
    view = game.act(0, "next")
    assert not any(view["scores"])
    assert view["reveal"]["audience"] == {"guessed": 100, "right": 3}
    assert view["audience"]["scores"][2:4] == [{"seat": 102, "score": 1}, {"seat": 3, "score": 0}]
    assert "zzz" not in repr(view)
    assert game.view(3)["reveal"]["yours"] == {"text": "zzz", "right": False}
    game.go_to("favourite").act(3, "favourite", round=1, artist=2)
    game.act(1, "favourite", round=1, artist=2)
    game.act(2, "favourite", round=1, artist=1)
    game.wait(10)
    view = game.view()
    assert (view["winners"], view["audience_favourite"]) == ([1, 2], {"round": 1, "artist": 2})


def test_an_accepted_guess_counts_for_the_audience_too_and_outlasts_a_change_of_roles():
    game = GameDriver("PPA", rounds=1).go_to("guess")
    game.act(1, "guess", artist=0, text="zzz")
    game.act(2, "guess", artist=0, text="ZZZ")
    game.go_to("reveal").act(0, "next")
    assert game.act(0, "accept", guesser=1)["audience"]["scores"] == [{"seat": 2, "score": 1}]
    record = game.go_to("over").record()
    host, player, listener = game.party.seats
    game.party = replace(game.party, seats=(host, listener, player))
    assert game.record() == record


def test_a_rude_guess_reaches_nobody_else_not_even_the_approving_host():
    game = GameDriver("TPP", rounds=1, approve=True).go_to("guess")
    game.act(2, "guess", artist=1, text="poop")
    while game.step != "over":
        assert "poop" not in everything_shown(game, but=[2])
        game.act(0, "skip")
    guess = game.record()["rounds"][0]["pictures"][0]["guesses"][0]
    assert (guess["text"], guess["hidden"]) == (None, True)


def test_the_host_approves_pictures_and_guesses_before_anyone_else_sees_them():
    game = GameDriver(approve=True).go_to("build")
    game.act(1, "place", **TILE)
    assert game.view(0)["mats"][1]["tiles"] == []
    game.go_to("review")
    assert [bool(game.view(seat)["mats"][1]["tiles"]) for seat in (0, 2, None)] == [1, 0, 0]
    assert game.refusal(1, "approve") == (403, "host_only")
    game.act(0, "hide", artist=2)
    assert game.act(0, "approve")["pictures"] == [0, 1]
    game.act(2, "guess", artist=1, text="zzz")
    assert "zzz" not in everything_shown(game, but=[2])
    assert game.refusal(0, "hide", artist=1, guesser=2) == (409, "no_guess")
    review = game.act(0, "skip")["review"]
    assert review["guesses"] == [{"artist": 1, "seat": 2, "text": "zzz", "hidden": False}]
    assert "zzz" not in everything_shown(game, but=[0, 2])
    assert game.refusal(0, "guess", artist=1, text="zzz") == (409, "wrong_step")
    game.act(0, "hide", artist=1, guesser=2)
    game.act(0, "approve")
    while game.step == "reveal":
        assert "zzz" not in everything_shown(game)
        game.act(0, "next")


def test_hiding_reaches_every_screen_and_the_record_even_after_the_game():
    game = GameDriver(rounds=2).go_to("build")
    game.act(1, "place", **TILE | {"tile": 9, "x": 1.2345})
    game.go_to("guess").act(2, "guess", artist=1, text="zzz")
    before = everything_shown(game.go_to("over"))
    assert "1.2345" in before
    assert "zzz" in before
    game.act(0, "hide", round=1, artist=1)
    game.act(0, "hide", round=1, artist=1, guesser=2)
    assert "1.2345" not in everything_shown(game)
    assert "zzz" not in everything_shown(game)
    game.act(0, "hide", round=1, artist=1, hidden=False)
    game.act(0, "hide", round=1, artist=1, guesser=2, hidden=False)
    assert everything_shown(game) == before


def test_ending_early_keeps_the_scores_and_shows_nothing_unrevealed():
    game = GameDriver("PP", approve=True).go_to("guess")
    game.act(1, "guess", artist=0, text=game.word(0))
    game.go_to("choose").go_to("build").act(1, "place", **TILE | {"x": 1.2345})
    view = game.act(0, "end")
    assert (view["scores"], view["winners"], view["ending"]) == ([2, 1], [0], "host")
    assert "1.2345" not in everything_shown(game)
    assert len(game.record()["rounds"]) == 1


def test_the_host_adds_time_and_changes_the_timers_to_come():
    game = GameDriver()
    assert game.refusal(0, "add_time") == (409, "no_timer")
    game.go_to("build").wait(50)
    assert game.refusal(1, "add_time") == (403, "host_only")
    game.act(0, "set_timers", guess_seconds=None)
    game.act(0, "set_timers", build_seconds=20)
    view = game.act(0, "add_time")
    assert (view["seconds_left"], view["seconds_total"]) == (70, 120)
    assert game.go_to("guess").view()["seconds_left"] is None
    assert game.go_to("build").view()["seconds_left"] == 20


def test_a_pupil_who_stands_in_cannot_undo_what_the_teacher_hid_or_end_the_game():
    game = GameDriver("TPP").go_to("build")
    game.act(0, "hide", artist=1)
    game.party = replace(game.party, host=1)
    game.away(0)
    assert game.refusal(1, "hide", artist=1, hidden=False) == (403, "owner_only")
    assert game.refusal(1, "end") == (403, "owner_only")
    assert game.act(1, "skip")["step"] == "guess"

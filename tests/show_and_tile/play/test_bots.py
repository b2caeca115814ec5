from types import SimpleNamespace

import pytest
from msgspec import convert
from msgspec.structs import replace

from benchmarks.guessing.solo import play
from tests.show_and_tile.play.driver import LIGHT_GUESSER, GameDriver
from tiletable.show_and_tile import Artwork, Word, build, deck
from tiletable.show_and_tile.play import GAME

WORDS = [word.word for card in deck() for word in card]


def guessing_a_cat(seats, **options):
    game = GameDriver(seats, **options).go_to("build")
    game.act(0, "arrange", tiles=build("cat", 1).tiles)
    game.act(0, "skip")
    return game


def guess_of(game, seat, seed=1):
    return next(step.action["text"] for step in game.plan(seat, seed) if step.action["artist"] == 0)


@pytest.mark.parametrize("options", [{}, {"words": "entropy, syntax", "pick_words": True}])
def test_bots_never_keep_a_lone_player_waiting(options):
    game = GameDriver("Peh", rounds=2, build_seconds=None, guess_seconds=None, **options)
    for _ in range(60):
        view = game.view(0)
        if GAME.bots.pending(game.state, game.party):
            game.run_bots()
        elif view["step"] == "choose":
            game.act(0, "choose", word=game.hand(0)[0])
        elif view["step"] == "favourite":
            game.act(0, "favourite", round=1, artist=1)
        elif view["step"] != "over":
            game.act(0, "next" if view["reveal"] else "done")
    record = game.record()
    assert record["ending"] == "played"
    assert sum(len(favourite["seats"]) for favourite in record["favourites"]) == 3
    for picture in (p for round in record["rounds"] for p in round["pictures"] if p["artist"]):
        assert picture["artwork"]["tiles"] == picture["history"] != []
        assert len(picture["guesses"]) == 1


def test_a_bot_chooses_a_word_that_it_can_build_or_draws_one_and_says_so():
    game = GameDriver("Pm", words="entropy, syntax", rounds=1)
    assert game.refusal(0, "draw_word") == (403, "bots_only")
    game.run_bots()
    assert game.word(1) in WORDS
    assert game.view()["from_deck"] == [1]
    game = GameDriver("Pm", words="cat, dog, entropy")
    game.run_bots()
    assert game.word(1) in ("cat", "dog")
    assert game.view()["from_deck"] == []


@pytest.mark.parametrize("seconds", [5, 30, 90, None])
def test_a_bot_lays_tiles_one_by_one_in_time_and_hurries_on_with_the_same_picture(seconds):
    game = GameDriver("Pm", words="cat", build_seconds=seconds).go_to("build")
    plan = game.plan(1)
    assert [step.action["type"] for step in plan] == ["place"] * (len(plan) - 1) + ["done"]
    assert min(seconds or 90, 20) / 5 < sum(step.wait for step in plan) < (seconds or 90)
    game.act(1, **plan[0].action)
    task = GAME.bots.pending(game.state, game.party)
    game.act(0, "done")
    assert GAME.bots.pending(game.state, game.party) != task
    rest = game.plan(1, seed=2)
    assert [step.action for step in rest] == [step.action for step in plan[1:]]
    assert sum(step.wait for step in rest) < 7


@pytest.mark.parametrize("level", "emh")
def test_the_secret_word_under_a_picture_does_not_change_the_guess(level):
    game, guesses = guessing_a_cat("P" + level), set()
    for word in ("cat", "boat", "dragon"):
        picture = replace(game.state.pictures[0], word=Word(word), cards=((Word(word),),))
        game.state = replace(game.state, pictures={**game.state.pictures, 0: picture})
        guesses.add(guess_of(game, 1))
    assert len(guesses) == 1


def test_a_bot_guesses_with_the_guesser_that_it_is_given():
    backwards = SimpleNamespace(rank=lambda artwork, words, language: words[::-1])
    first, _ = guessing_a_cat("Ph").plan(1, guesser=backwards)
    assert first.action["text"] == WORDS[-1]


def ranking_of_the_cat(game):
    return LIGHT_GUESSER.rank(convert(game.view()["mats"][0], Artwork), WORDS)


def test_out_of_turn_easy_guesses_something_that_looks_like_the_picture():
    game = guessing_a_cat("Pee")
    assert guess_of(game, 1) == ranking_of_the_cat(game)[0]
    loose = {guess_of(game, 2, seed) for seed in range(15)}
    assert len(loose) > 3
    assert loose <= set(ranking_of_the_cat(game)[:12])


@pytest.mark.parametrize(("seats", "best"), [("Pmm", 3), ("Phh", 2)])
def test_of_two_bots_one_gives_the_best_guess_and_the_other_may_differ(seats, best):
    game = guessing_a_cat(seats)
    ranked = ranking_of_the_cat(game)
    said = [{guess_of(game, seat, seed) for seed in range(30)} for seat in (1, 2)]
    assert said == [{ranked[0]}, set(ranked[:best])]
    game.state = replace(game.state, round=2)
    assert [{guess_of(game, seat, seed) for seed in range(30)} for seat in (2, 1)] == said


@pytest.mark.parametrize(("level", "stars"), [("m", {False}), ("h", {False, True})])
def test_only_a_hard_bot_chooses_starred_words(level, stars):
    game = GameDriver("P" + level)
    starred = {word["word"]: word["star"] for card in game.view(1)["cards"] for word in card}
    assert {starred[game.plan(1, seed)[0].action["word"]] for seed in range(30)} == stars


def test_a_plain_builder_who_guesses_well_usually_beats_two_medium_bots():
    assert sum(play("medium", 0.9, seed).won for seed in range(20)) > 12


def test_a_bots_picture_is_judged_by_the_same_rule_as_any():
    game = GameDriver("PmP", words="cat").go_to("guess")
    game.act(0, "guess", artist=1, text="Katze")
    game.act(2, "guess", artist=1, text="a fat cat")
    game.go_to("reveal")
    for _ in range(3):
        game.act(0, "next")
    assert [guess["right"] for guess in game.view()["reveal"]["guesses"]] == [False, True]
    assert [step.action for step in game.plan(1)] == [{"type": "next"}]


def test_bots_who_build_alone_leave_an_audience_the_time_to_guess():
    game = GameDriver("TemA").go_to("guess")
    assert 15 < sum(step.wait for step in game.plan(1)) < 90

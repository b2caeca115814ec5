import pytest
from msgspec.structs import replace

from tests.show_and_tile.play.driver import TILE, GameDriver


def test_a_late_player_joins_at_the_next_round_with_colours_of_their_own():
    game = GameDriver("PP").go_to("guess")
    late = game.join()
    assert game.view(late)["part"] == "waiting"
    assert game.refusal(late, "guess", artist=0, text="cat") == (403, "not_playing")
    view = game.go_to("choose").view(late)
    assert (view["builders"], len(view["cards"])) == ([0, 1, 2], 2)
    assert len({tuple(mat["colours"]) for mat in view["mats"]}) == 3


@pytest.mark.parametrize("gone", [GameDriver.leave, GameDriver.away])
@pytest.mark.parametrize("step", ["choose", "build", "guess", "favourite"])
def test_a_step_ends_at_once_when_the_last_one_awaited_is_gone(step, gone):
    game = GameDriver(rounds=1, build_seconds=None, guess_seconds=None).go_to(step)
    for seat in (0, 1):
        if step == "choose":
            game.act(seat, "choose", word=game.hand(seat)[0])
        elif step == "favourite":
            game.act(seat, "favourite", round=1, artist=2)
        else:
            game.act(seat, "done")
    assert game.step == step
    gone(game, 2)
    assert game.step != step


def test_an_absent_player_gets_a_word_drawn_and_an_empty_mat_is_not_guessed():
    game = GameDriver()
    game.away(2)
    for seat in (0, 1):
        game.act(seat, "choose", word=game.hand(seat)[0])
    assert game.view(2)["drawn"]
    assert game.word(2) in game.hand(2)
    game.act(0, "done")
    assert game.act(1, "done")["pictures"] == [0, 1]


def test_a_cardboard_builder_whose_phone_sleeps_keeps_the_whole_time():
    game = GameDriver("PP", real_tiles=True).go_to("build")
    game.act(0, "done")
    game.away(1)
    assert game.step == "build"
    game.wait(90)
    assert game.view()["pictures"] == [0, 1]


def test_a_leaver_takes_their_picture_and_guesses_along_and_cannot_win():
    game = GameDriver("PPPP", rounds=1).go_to("guess")
    game.act(1, "guess", artist=0, text=game.word(0))
    game.act(0, "guess", artist=2, text=game.word(2))
    game.go_to("reveal").act(0, "next")
    game.act(0, "next")
    game.party = replace(game.party, host=3)
    game.leave(0)
    game.leave(1)
    view = game.view()
    assert (view["reveal"]["artist"], view["reveal"]["guesses"]) == (2, [])
    assert view["mats"][1]["tiles"] == []
    over = game.go_to("over").view()
    assert (over["scores"], over["winners"]) == ([2, 1, 0, 0], [2, 3])


def test_a_game_with_one_player_left_ends_with_the_scores():
    game = GameDriver("PP").go_to("build")
    game.leave(1)
    assert (game.step, game.view()["ending"], game.view()["winners"]) == ("over", "too_few", [0])
    game = GameDriver("PP").go_to("reveal")
    game.leave(1)
    game.act(0, "next")
    assert game.act(0, "next")["ending"] == "too_few"


def test_a_player_who_comes_back_builds_again_from_the_next_round():
    game = GameDriver().go_to("build")
    game.leave(2)
    game.leave(2, left=False)
    assert game.refusal(2, "place", **TILE) == (403, "not_building")
    assert game.go_to("choose").view()["builders"] == [0, 1, 2]


def test_a_reveal_moves_on_by_itself_only_when_nobody_can_move_it():
    game = GameDriver("PPPA").go_to("reveal")
    game.away(1)
    game.wait(600)
    assert game.view()["reveal"]["word"] is None
    game.away(0, 1)
    for _ in range(4):
        game.wait(8)
    assert (game.view()["reveal"]["artist"], game.view()["seconds_left"]) == (2, None)

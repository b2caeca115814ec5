import pytest
from msgspec import ValidationError

from tests.show_and_tile.play.driver import TILE, GameDriver
from tiletable.show_and_tile.play import GAME
from tiletable.tangram.play.mat import MAX_HISTORY


def test_the_timer_starts_when_the_last_player_has_chosen():
    game = GameDriver("PP")
    assert game.refusal(0, "choose", word=game.hand(1)[0]) == (409, "not_in_hand")
    assert game.act(0, "choose", word=game.hand(0)[0])["seconds_left"] is None
    assert game.refusal(0, "choose", word=game.hand(0)[1]) == (409, "already_chosen")
    game.wait(500)
    view = game.act(1, "choose", word=game.hand(1)[0])
    assert (view["step"], view["seconds_left"]) == ("build", 90)


def test_building_stops_when_time_is_up_and_keeps_what_was_built():
    game = GameDriver().go_to("build")
    game.act(1, "place", **TILE)
    game.now += 90
    assert game.refusal(1, "remove", tile=0) == (409, "time_up")
    game.settle()
    assert game.refusal(1, "remove", tile=0) == (409, "wrong_step")
    assert game.view()["mats"][1]["tiles"] == [TILE]


def test_done_can_be_taken_back_until_everyone_is_done():
    game = GameDriver("PP").go_to("build")
    game.act(0, "done")
    game.act(0, "done")
    game.act(0, "undone")
    assert game.act(1, "done")["done"] == [1]
    assert game.act(0, "done")["step"] == "guess"


def test_a_tile_goes_on_top_and_is_on_the_mat_once():
    game = GameDriver().go_to("build")
    for tile in (3, 4, 5, 3):
        game.act(0, "place", **TILE | {"tile": tile})
    mat = game.act(0, "remove", tile=4)["mats"][0]
    assert [placement["tile"] for placement in mat["tiles"]] == [5, 3]
    assert game.refusal(0, "arrange", tiles=[TILE, TILE]) == (422, "tile_twice")
    with pytest.raises(ValidationError):
        game.act(0, "place", **TILE | {"x": 10.5})


def test_a_long_history_stays_short_and_still_ends_in_the_picture():
    game = GameDriver().go_to("build")
    for move in range(500):
        game.act(0, "place", **TILE | {"tile": move % 14, "turn": move})
        game.act(0, "remove", tile=move * 5 % 14)
    reveal = game.go_to("reveal").view()["reveal"]
    assert MAX_HISTORY // 2 <= len(reveal["history"]) <= MAX_HISTORY
    mat = []
    for stroke in reveal["history"]:
        moved = stroke.get("tile", stroke.get("remove"))
        mat = stroke.get("tiles", [tile for tile in mat if tile["tile"] != moved])
        mat = [*mat, stroke] if "tile" in stroke else mat
    assert mat == reveal["artwork"]["tiles"]


@pytest.mark.parametrize(
    ("players", "options", "seconds"),
    [(6, {}, 90), (7, {}, 105), (12, {}, 180), (12, {"guess_seconds": 90}, 90)],
)
def test_guessing_time_grows_above_six_players_unless_it_is_set(players, options, seconds):
    assert GameDriver("P" * players, **options).go_to("guess").view()["seconds_left"] == seconds


def test_colour_pairs_repeat_only_above_six():
    colours = [tuple(mat["colours"]) for mat in GameDriver("P" * 8).view()["mats"]]
    assert len(set(colours[:6])) == 6
    assert colours[6:] == colours[:2]


def test_guesses_are_tidied_replaced_and_limited():
    game = GameDriver().go_to("guess")
    game.act(0, "guess", artist=1, text="ca")
    assert game.act(0, "guess", artist=1, text=" a  cat ")["guesses"] == {"1": "a cat"}
    assert game.act(0, "guess", artist=1, text="\u200b")["guesses"] == {}
    assert game.refusal(0, "guess", artist=0, text="cat") == (409, "own_picture")
    assert game.refusal(0, "guess", artist=7, text="cat") == (409, "no_picture")
    assert game.refusal(0, "guess", artist=1, text="a\0") == (422, "bad_text")
    assert game.refusal(0, "guess", artist=1, text="a" * 81) == (413, "guess_too_long")


@pytest.mark.parametrize(
    ("star", "guessers", "scores"),
    [
        (False, [1], [2, 1, 0]),
        (False, [1, 2], [2, 1, 1]),
        (True, [2], [3, 0, 1]),
        (True, [], [0, 0, 0]),
    ],
)
def test_scoring(star, guessers, scores):
    game = GameDriver()
    game.choose_all(star)
    game.go_to("guess")
    for seat in (1, 2):
        game.act(seat, "guess", artist=0, text=game.word(0).upper() if seat in guessers else "zzz")
    before = game.go_to("reveal").view()
    assert before["scores"] == [0, 0, 0]
    assert before["reveal"]["word"] is None
    assert [guess["right"] for guess in before["reveal"]["guesses"]] == [None, None]
    after = game.act(0, "next")
    assert (after["scores"], after["reveal"]["word"]) == (scores, game.word(0))


def test_the_artist_accepts_and_the_host_has_the_last_word():
    game = GameDriver().go_to("guess")
    game.act(2, "guess", artist=1, text="zzz")
    game.go_to("reveal").act(0, "next")
    game.act(0, "next")
    assert game.refusal(2, "next") == (403, "not_artist")
    assert game.refusal(1, "accept", guesser=2) == (409, "word_not_shown")
    game.act(1, "next")
    assert game.refusal(2, "accept", guesser=2) == (403, "not_artist")
    assert game.refusal(1, "accept", guesser=0) == (409, "no_guess")
    game.act(1, "accept", guesser=2)
    assert game.act(1, "accept", guesser=2)["scores"] == [0, 2, 1]
    assert game.refusal(1, "reject", guesser=2) == (403, "host_only")
    assert game.act(0, "reject", guesser=2)["scores"] == [0, 0, 0]
    assert game.refusal(1, "accept", guesser=2) == (409, "overruled")
    assert game.act(0, "accept", guesser=2)["scores"] == [0, 2, 1]


def test_equal_guesses_share_a_group():
    game = GameDriver("PPPP").go_to("guess")
    for seat, text in {1: "A Teapot", 2: "zzz", 3: "teapot"}.items():
        game.act(seat, "guess", artist=0, text=text)
    guesses = game.go_to("reveal").view()["reveal"]["guesses"]
    assert [guess["group"] for guess in guesses] == [0, 1, 0]


def test_each_stage_of_a_game_has_its_own_name():
    game, names = GameDriver(), []
    while game.step != "over":
        names.append(GAME.at(game.state))
        game.act(0, "skip")
    assert len(names) == len(set(names)) == 4 * (3 + 3 * 2) + 1


def test_favourites_are_secret_until_the_end_and_a_tie_is_shared():
    game = GameDriver("PP", rounds=2).go_to("favourite")
    assert game.refusal(0, "favourite", round=1, artist=0) == (409, "own_picture")
    assert game.refusal(0, "favourite", round=3, artist=1) == (409, "no_picture")
    assert game.act(0, "favourite", round=2, artist=1)["favourites"] == []
    view = game.act(1, "favourite", round=1, artist=0)
    assert (view["step"], view["winners"]) == ("over", [0, 1])
    assert view["favourites"][0] == {"round": 2, "artist": 1, "seats": [0], "audience": 0}
    assert [len(round["pictures"]) for round in game.record()["rounds"]] == [2, 2]


def test_cardboard_and_screen_builders_share_a_table():
    assert GameDriver().refusal(0, "use_cardboard", cardboard=True) == (409, "no_real_tiles")
    game = GameDriver("PPe", real_tiles=True)
    assert game.view()["cardboard"] == [0, 1]
    game.act(1, "use_cardboard", cardboard=False)
    assert game.go_to("build").refusal(0, "place", **TILE) == (409, "on_cardboard")
    game.go_to("guess").act(1, "guess", artist=0, text=game.word(0))
    assert game.go_to("reveal").act(0, "next")["scores"] == [2, 1, 0]
    assert game.go_to("choose").view()["cardboard"] == [0]


def test_signals_reach_only_those_who_may_see_them():
    game = GameDriver().go_to("build")
    drag = game.act(1, "drag", **TILE)
    assert (drag.content, drag.spectators_only) == ({"type": "drag", **TILE}, True)
    assert game.refusal(1, "react", emoji="👏") == (409, "wrong_step")
    assert game.go_to("reveal").act(1, "react", emoji="👏").content["emoji"] == "👏"
    for option in ("hide_mats", "approve"):
        hidden = GameDriver(**{option: True}).go_to("build")
        assert hidden.refusal(1, "drag", **TILE) == (409, "mats_hidden")

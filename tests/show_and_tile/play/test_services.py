import base64

import pytest
from msgspec import convert

from tests.show_and_tile.play.driver import LIGHT_GUESSER, TILE, as_json
from tiletable.refusal import Refusal
from tiletable.show_and_tile import deck
from tiletable.show_and_tile.play import GAME


def ask(name, **body):
    service = GAME.services[name]
    guesser = [LIGHT_GUESSER] if service.needs_guesser else []
    return as_json(service.answer(convert(body, service.request), *guesser))


def test_an_uploaded_list_is_understood_like_a_pasted_one():
    text = "ice cream\r\nrabbit / bunny\r\nhot dog*"
    answer = ask("words", file=base64.b64encode(text.encode("utf-16")).decode(), filename="a.txt")
    assert answer["words"] == ask("words", text=text)["words"]
    assert answer["words"] == ask("words", text=answer["text"])["words"]
    assert answer["words"][1] == {"word": "rabbit", "star": False, "aliases": ["bunny"]}


def test_practice_gets_a_word_its_picture_and_five_guesses():
    german = {word.word for card in deck("de") for word in card}
    assert ask("word", language="de")["word"] in german
    artwork = ask("build", word="Katze", language="de", seed=1, colours=["red", "green"])["artwork"]
    assert artwork["colours"] == ["red", "green"]
    assert len(german & set(ask("guess", artwork=artwork, language="de")["guesses"])) == 5


@pytest.mark.parametrize(("language", "house"), [("en", "house"), ("fr", "maison")])
def test_practice_gets_the_deck_and_easy_words(language, house):
    assert ask("word", language=language)["deck"] == []
    listed = ask("word", language=language, with_deck=True)["deck"]
    easy = {word["word"] for word in listed if word["easy"]}
    assert (len(listed), len(easy)) == (315, 52)
    assert house in easy
    drawn = {ask("word", language=language, easy=True, other_than=house)["word"] for _ in range(99)}
    assert drawn <= easy - {house}


@pytest.mark.parametrize(
    ("name", "body", "code"),
    [
        ("words", {}, "no_words"),
        ("build", {"word": "entropy"}, "no_design"),
        ("guess", {"artwork": {"colours": ["red", "blue"], "tiles": [TILE, TILE]}}, "tile_twice"),
    ],
)
def test_a_bad_request_is_refused(name, body, code):
    with pytest.raises(Refusal) as caught:
        ask(name, **body)
    assert caught.value.code == code

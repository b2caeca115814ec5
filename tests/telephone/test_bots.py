from random import Random

import pytest

from tests.telephone.tables import Telephone
from tiletable.game import Observation
from tiletable.tangram.guessing import Guesser
from tiletable.telephone.play import GAME
from tiletable.telephone.play.phrases import TWISTS
from tiletable.telephone.play.reading import subject_of
from tiletable.words.deck import LANGUAGES, deck_words

GUESSER = Guesser()


@pytest.mark.parametrize(
    ("language", "phrase", "subject"),
    [
        ("en", "three blind mice", "mouse"),
        ("en", "I think it's a bunny!", "rabbit"),
        ("en", "my mum eats a hot dog", "hot dog"),
        ("en", "angry elefant", "elephant"),
        ("en", "party 🐧", "penguin"),
        ("en", "eine Katze", "cat"),
        ("de", "Zwei Mäuse tanzen", "mouse"),
        ("de", "er hat Hunde", "dog"),
        ("de", "Riesenkatze", "cat"),
        ("es", "dos peces bailando", "fish"),
        ("es", "los leones", "lion"),
        ("fr", "des chevaux", "horse"),
        ("fr", "c’est l’éléphant", "elephant"),
        ("fr", "un bonhomme de neige", "snowman"),
    ],
)
def test_a_bot_finds_the_thing_in_a_phrase(language, phrase, subject):
    assert subject_of(phrase, language) == subject


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bot_builds_the_word_of_an_offer_and_not_its_twist(language):
    twists = TWISTS[language]
    pairs = enumerate(zip(deck_words(language), deck_words(), strict=True))
    phrases = {f"{word.word} {twists[n % len(twists)]}": thing.word for n, (word, thing) in pairs}
    assert {phrase: subject_of(phrase, language) for phrase in phrases} == phrases


def plan_of(top, seat):
    table = top.table
    view = GAME.view(table.state, table.meta.party, seat, top.clock)
    return [
        *GAME.bots.plan(Observation(seat, "hard", view, None, table.options, Random(1), GUESSER))
    ]


def let_bots_play(top):
    for seat in GAME.bots.pending(top.table.state, top.table.meta.party):
        for planned in plan_of(top, seat):
            top.act(seat, **planned.action)


def with_bots(bots=2, **options):
    top = Telephone(1, start=False, **options)
    for _ in range(bots):
        top.act(0, "add_bot", level="hard")
    top.act(0, "start")
    return top


@pytest.mark.parametrize("phrase", ["the meaning of life", "???", "猫", "letter E"])
def test_a_bot_builds_something_for_any_phrase_and_resumes_it(phrase):
    top = with_bots()
    top.act(0, "write", text=phrase)
    top.act(0, "skip")
    first, *rest = (planned.action for planned in plan_of(top, top.holder(0)))
    assert first["type"] == "place"
    top.act(top.holder(0), **first)
    assert [planned.action for planned in plan_of(top, top.holder(0))] == rest


@pytest.mark.parametrize("language", LANGUAGES)
def test_bots_fill_every_link_and_vote(language):
    top = with_bots(3, language=language)
    while top.step != "over":
        let_bots_play(top)
        top.act(0, "skip")
    record = top.record()
    links = [link for chain in record["chains"][1:] for link in chain]
    assert len(links) == 9
    assert not any(link.get("drawn") for link in links)
    assert all(chain[0]["text"].endswith(TWISTS[language]) for chain in record["chains"][1:])
    assert sum(len(favourite["seats"]) for favourite in record["favourites"]) == 3


def test_bots_keep_to_a_custom_list_and_to_the_timer():
    top = with_bots(words="ant, bee, cow, doe", write_seconds=2, build_seconds=2)
    while top.step != "reveal":
        assert sum(planned.wait for planned in plan_of(top, 1)) < 2
        let_bots_play(top)
        top.draft(0)
        top.act(0, "done")
    texts = {link.get("text") for chain in top.chains() for link in chain if link["seat"]}
    assert texts <= {"ant", "bee", "cow", "doe", None}

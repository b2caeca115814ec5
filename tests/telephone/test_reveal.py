import pytest

from tests.tabletop import code_of
from tests.telephone.tables import Telephone
from tiletable.telephone.play.reading import says_the_same


def beat(top):
    reveal = top.state()["reveal"]
    return reveal["chain"], len(reveal["links"]), reveal["phase"]


def watch(top):
    """The beats that come by themselves, and the seconds that they take."""
    beats, began = [], top.clock
    while top.step == "reveal":
        beats.append(beat(top))
        if top.table.wake_at is None:
            break
        top.wait(top.table.wake_at - top.clock)
    return beats, top.clock - began


def test_links_come_by_themselves_and_the_recap_waits():
    top = Telephone().play_until("reveal")
    assert top.state()["reveal"]["coming"]["kind"] == "artwork"
    beats = [(0, 1, "link"), (0, 2, "link"), (0, 2, "suspense"), (0, 3, "link"), (0, 3, "recap")]
    assert watch(top)[0] == beats
    top.act(0, "next")
    assert beat(top) == (1, 1, "link")


def test_the_host_and_the_starter_hurry_it_and_a_double_tap_counts_once():
    top = Telephone().play_until("reveal")
    for _ in range(4):
        top.act(0, "next")
    assert code_of(top.act, 2, "next") == "not_starter"
    at = top.table.at
    assert top.act(1, "next", at=at)["state"]["reveal"]["history"]
    assert code_of(top.act, 0, "next", at=at) == "stale"
    top.act(1, "next")
    assert beat(top) == (1, 3, "link")


def test_a_recap_goes_on_when_nobody_who_could_is_there():
    top = Telephone(teacher=True).play_until("reveal")
    top.act(0, "next")
    for seat in (0, 1, 2, 3):
        top.act(seat, "leave")
    watch(top)
    assert top.step == "over"


@pytest.mark.parametrize(("players", "minutes"), [(3, 1), (8, 5), (30, 14)])
def test_a_quick_reveal_needs_nobody_and_is_brisker_in_a_crowd(players, minutes):
    top = Telephone(players).play_until("reveal")
    top.act(0, "set_timers", quick_reveal=True)
    assert round(watch(top)[1] / 60) == minutes
    assert top.step == "favourite"


def test_a_long_text_stays_longer():
    def seconds(text):
        top = Telephone()
        top.act(0, "write", text=text)
        top.act(0, "skip")
        return top.play_until("reveal").state()["seconds_total"]

    assert seconds("word " * 16) >= seconds("word") + 3


def test_the_reveal_says_which_text_still_says_the_first():
    top = Telephone(5)
    for text in ("a rabbit on skis", "Two bunnies", "a duck"):
        top.act(top.holder(0) if top.table.state.tasks else 0, "write", text=text)
        top.act(0, "skip")
        if top.step == "build":
            top.play_step()
    watch(top)
    assert top.state()["reveal"]["survived"] == [False, False, True, False, False]


@pytest.mark.parametrize(
    ("first", "later", "language", "same"),
    [
        ("penguin on skis", "a fat penguin", "en", True),
        ("penguin on skis", "skis", "en", False),
        ("big dog", "big cat", "en", False),
        ("my teacher", "angry teacher", "en", True),
        ("dancing teacher", "dancing granny", "en", False),
        ("Katze im Regen", "ein Kater", "de", True),
        ("l’éléphant", "des elephants", "fr", True),
        ("猫", "猫", "en", True),
        ("🎉", "💥", "en", False),
        ("!!!", "???", "en", False),
    ],
)
def test_saying_the_same(first, later, language, same):
    assert says_the_same(first, later, language) == same


def test_favourites_are_secret_until_all_players_have_one():
    top = Telephone(teacher=True)
    fan = top.join("Fan", "audience")
    top.play_until("favourite")
    assert len(top.state()["chains"]) == 3
    assert code_of(top.act, 0, "favourite", chain=0) == "not_voting"
    assert code_of(top.act, 1, "favourite", chain=3) == "no_chain"
    for seat, chain in [(fan, 2), (1, 1), (1, 0), (2, 2)]:
        state = top.act(seat, "favourite", chain=chain)["state"]
        assert (state["favourite"], state["favourites"]) == (chain, [])
    top.act(3, "favourite", chain=2)
    assert top.record()["favourites"] == [
        {"chain": 2, "seats": [2, 3], "audience": 1},
        {"chain": 0, "seats": [1], "audience": 0},
    ]

"""What a table has stored does not depend on today's limits, or on today's reader of lists."""

import dataclasses
from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta, Struct, field

from tests.tabletop import Tabletop, code_of
from tiletable.catalog import GAMES
from tiletable.refusal import Malformed
from tiletable.table.options import from_stored, merged, to_stored
from tiletable.words import lists
from tiletable.words.deck import Word

GAME = GAMES["show-and-tile"]
Small = Annotated[int, Meta(le=3)]


class Tightened(GAME.options, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=5)] = 4
    language: Literal["en", "de"] = "en"


def test_tighter_limits_hold_for_requests_and_harm_no_old_table(monkeypatch):
    top = Tabletop(GAME.name, 2, rounds=20)
    top.act(0, "options", options={"language": "fr"})
    monkeypatch.setitem(GAMES, GAME.name, dataclasses.replace(GAME, options=Tightened))
    top.table = top.replayed()
    assert type(top.table.options) is Tightened
    assert code_of(top.act, 0, "options", options={"rounds": 19}) == "bad_options"
    top.act(0, "options", options={"hide_mats": True})
    top.act(0, "lobby", game="shiho")
    top.act(0, "lobby", game=GAME.name)
    options = top.act(0, "start")["options"]
    assert (options["rounds"], options["language"], options["hide_mats"]) == (20, "fr", True)
    assert top.replayed(top.table.start) == top.table


class Bank(Struct, frozen=True, tag=True):
    minutes: Small


class PerMove(Struct, frozen=True, tag=True):
    seconds: Small = field(name="s")


class Nested(Struct, frozen=True):
    clock: Bank | PerMove | None = None
    banks: tuple[Bank, ...] = ()
    sizes: Annotated[frozenset[Small], Meta(max_length=1)] = frozenset()
    added_since: int = 7


def test_no_limit_holds_at_any_depth_and_fields_may_come_and_go():
    options = Nested(PerMove(9), (Bank(9),), frozenset({8, 9}))
    stored = msgspec.json.decode(msgspec.json.encode(to_stored(options))) | {"dropped_since": 1}
    del stored["added_since"]
    assert from_stored(Nested, stored) == options
    with pytest.raises(Malformed):
        merged(options, {"clock": stored["clock"]}, "options")


def test_a_word_list_is_read_once_and_stored_once(monkeypatch):
    top = Tabletop(GAME.name, 2, words="1. quokka*\n2. numbat / walpurti")
    monkeypatch.setattr(lists, "read_words", None)
    top.act(0, "options", options={"rounds": 1})
    top.act(0, "lobby", game="shiho")
    top.table = top.replayed(top.table.start)
    top.act(0, "lobby", game=GAME.name)
    top.table = top.replayed()
    view = top.act(0, "start")
    assert view["options"]["word_count"] == 2
    dealt = {word["word"] for card in view["state"]["cards"] for word in card}
    assert dealt == {"quokka", "numbat"}
    words = top.replayed(top.table.start).options.words.words
    assert words == (Word("quokka", True), Word("numbat", False, ("walpurti",)))
    assert len(top.blobs) == 1
    assert not any(b"numbat" in events for _, events in top.log[:-1])


@pytest.mark.parametrize(
    ("words", "code"),
    [(7, "bad_options"), (["cat"], "bad_options"), ({"$blob": "00"}, "bad_options"),
     ("x" * 61, "word_too_long"), ("---", "words_empty")],
)  # fmt: skip
def test_a_bad_list_is_refused_with_its_own_code(words, code):
    top = Tabletop(GAME.name, 2)
    assert code_of(top.act, 0, "options", options={"words": words}) == code

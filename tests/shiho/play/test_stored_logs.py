"""Logs are kept for ever, so these events must always read as they do here."""

import json

import msgspec

from tiletable.game import Party, Seat
from tiletable.shiho.play import GAME
from tiletable.shiho.play.options import Clock
from tiletable.table.replay import decoder

LOG = [
    {"type": "shiho_seated", "players": [1, 2, 0]},
    {"type": "move_clock", "due": 30.5},
    {"type": "moved", "move": "1@a1"},
    {"type": "moved", "move": "1@b1"},
    {"type": "taken_back", "keep": 1},
    {"type": "moved", "move": "2@a1", "late": True},
    {"type": "draw_agreed", "seat": 0},
    {"type": "draw_declined", "seat": 1},
    {"type": "resigned", "seat": 2},
    {"type": "shiho_awaited", "seats": [0], "until": 61.5},
    {"type": "stand_ins", "seats": [2]},
    {"type": "phase_two", "played": 2},
    {"type": "shiho_ended", "reason": "resignation", "winner": 1},
]
WITH_A_BANK = [
    {"type": "shiho_seated", "players": [0, 1, 2]},
    {"type": "move_clock", "due": 60},
    {"type": "bank", "seat": 0, "seconds": 58.5},
    {"type": "moved", "move": "1@a1"},
    {"type": "undo_agreed", "seat": 0},
    {"type": "undo_declined", "seat": 2},
    {"type": "forfeited", "seat": 2},
    {"type": "timed_out", "seat": 1},
    {"type": "shiho_ended", "reason": "time", "winner": 0},
]


def decoded(log):
    return [decoder(GAME.events).decode(json.dumps(event)) for event in log]


def view_after(log, **options):
    party = Party((Seat("Ann"), Seat("Ben"), Seat("Cy")), 0)
    state = GAME.initial_state(GAME.options(**options), party, {"first": 2})
    for event in decoded(log):
        state = GAME.apply(state, event)
    return msgspec.json.decode(msgspec.json.encode(GAME.view(state, party, None, 0)))


def test_every_kind_of_event_is_here():
    assert {type(event) for event in decoded(LOG + WITH_A_BANK)} == set(GAME.events)


def test_the_events_of_a_game_with_a_bank_keep_their_meaning():
    expected = {
        "banks": {"0": 58.5, "1": 0, "2": 60},
        "undo_declined_by": 2,
        "timed_out": [1],
        "out": [2, 1],
        "ending": "time",
        "match": {"game": 1, "points": {"0": 1, "1": 0, "2": 0}, "winners": []},
    }
    view = view_after(WITH_A_BANK, clock=Clock(seconds=60), stand_ins=False)
    assert {key: view[key] for key in expected} == expected


def test_the_other_events_keep_their_meaning():
    expected = {
        "players": [1, 2, 0],
        "moves": ["1@a1", "2@a1"],
        "stacks": {"a1": [1, 2]},
        "last": {"seat": 2, "square": "a1", "late": True},
        "phase": 2,
        "declined_by": 1,
        "resigned": [2],
        "stand_ins": [2],
        "ending": "resignation",
        "winner": 1,
    }
    view = view_after(LOG)
    assert {key: view[key] for key in expected} == expected

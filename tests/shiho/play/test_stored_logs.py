"""Logs are kept for ever, so these events must always read as they do here."""

import json

import msgspec

from tiletable.game import Party, Seat
from tiletable.shiho.play import GAME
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


def test_every_kind_of_event_keeps_its_meaning():
    party = Party((Seat("Ann"), Seat("Ben"), Seat("Cy")), 0)
    events = [decoder(GAME.events).decode(json.dumps(event)) for event in LOG]
    assert {type(event) for event in events} == set(GAME.events)
    state = GAME.initial_state(GAME.options(), party, {})
    for event in events:
        state = GAME.apply(state, event)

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
    view = msgspec.json.decode(msgspec.json.encode(GAME.view(state, party, None, 0)))
    assert {key: view[key] for key in expected} == expected

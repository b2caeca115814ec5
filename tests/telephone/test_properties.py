"""What holds at every moment of any game, while people come and go at random."""

from collections import defaultdict
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.telephone import script
from tests.telephone.tables import Telephone
from tiletable.refusal import Refusal
from tiletable.table.events import SeatChanged
from tiletable.telephone.play import GAME


def come_or_go(top, rng):
    seats = top.table.meta.party.seats
    seat = rng.randrange(1, len(seats))
    match rng.choice(["join", "join", "leave", "leave", "kick", "return", "return", "sleep"]):
        case "join":
            top.join(f"Late {len(seats)}", rng.choice(["player", "player", "audience"]))
        case "leave":
            top.act(seat, "leave")
        case "kick":
            top.act(0, "kick", seat=seat)
        case "return":  # As when the host approves a claim.
            back = [n for n, each in enumerate(seats) if each.left and each.name][-1:]
            top.run(lambda *_: [SeatChanged(n, replace(seats[n], left=False)) for n in back])
        case "sleep":
            top.wait(rng.choice([1, 20]), absent=rng.choice([[], [seat]]))


def play(top, rng, unrest):
    """Yields the state and the party from before each move."""
    for _ in range(3000):
        if top.step == "over":
            return
        before, luck = top.table, rng.random()
        seat, action = script.needed(before, rng)
        with suppress(Refusal):
            if luck < unrest:
                come_or_go(top, rng)
            elif luck < 0.6 and (likely := script.likely(before, rng)):
                top.act(rng.choice([0, *before.state.builders]), **likely)
            elif luck > 0.97:
                top.wait(5)
            else:
                top.act(seat, **action)
        yield before.state
    pytest.fail("the game does not end")


@pytest.mark.parametrize("seed", range(25))
def test_nobody_gets_a_chain_twice(seed):
    rng = Random(seed)
    top = Telephone(rng.randint(3, 10), seed=seed, links=30)
    held = defaultdict(dict)  # By seat and turn.
    for _ in play(top, rng, unrest=0.2):
        state = top.table.state
        assert len(set(state.tasks.values())) == len(state.tasks)
        for seat, chain in state.tasks.items():
            held[seat][state.turn] = chain
        if state.step == "reveal":
            top.act(0, "end")
    for index, chain in enumerate(top.chains()):
        held[chain[0]["seat"]][1] = index
    for turns in held.values():
        assert len(set(turns.values())) == len(turns)
    assert top.replayed() == top.table


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def patched(view, changes):
    patch = view = as_json(view)
    for path, value in as_json(changes):
        for key in path[:-1]:
            patch = patch[key]
        patch[path[-1]], patch = value, view
    return view


@pytest.mark.parametrize("seed", range(12))
def test_no_view_shows_a_secret_and_each_patch_is_true(seed):
    rng = Random(seed)
    top = Telephone(rng.randint(3, 6), seed=seed, grace=10, **script.options(rng))
    for before in play(top, rng, unrest=0.05):
        state, party = top.table.state, top.table.meta.party
        changes = len(top.events) == 1 and GAME.changes(before, state, party, top.events[0])
        for seat in (None, *range(len(party.seats))):
            view = GAME.view(state, party, seat, 0)
            script.check_secrets(top.table, seat, view)
            if changes and state is not before:
                own = [*changes.everyone, *changes.seats.get(seat, ())]
                assert patched(GAME.view(before, party, seat, 0), own) == as_json(view)
    assert "sh1t" not in str(top.record())

"""Through random games, no view shows a secret, and each written patch equals the diff."""

from random import Random

import msgspec
import pytest

from tests.challenge import script
from tests.challenge.play.driver import Classroom
from tests.test_contract import take_a_step, try_any_action
from tiletable.challenge.play import GAME


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def patched(view, changes):
    for (*path, key), value in changes:
        place = view
        for part in path:
            place = place[part]
        place[key] = as_json(value)
    return view


def check_patch(before, after, event, seat):
    party = after.meta.party
    if changes := GAME.changes(before.state, after.state, party, event):
        old, new = (as_json(GAME.view(table.state, party, seat, 0)) for table in (before, after))
        assert patched(old, [*changes.everyone, *changes.seats.get(seat, ())]) == new
        return {type(event).__name__}
    return set()


@pytest.mark.parametrize("teacher", [True, False])
def test_secrets_and_patches(teacher):
    rng, patches = Random(1), set()
    for seed in range(3):
        options = {"task": "mixed", "rounds": 2, "approve": seed == 1, "build_seconds": None}
        room = Classroom(4, teacher=teacher, audience=1, seed=seed, vote_seconds=None, **options)
        while room.step != "over":
            before, luck = room.table, rng.random()
            if luck < 0.05:
                room.wait(40)
            elif luck < 0.8 or script.needed(room.table, rng) == (None, None):
                try_any_action(room, rng)
            else:
                take_a_step(room, rng)
            party = room.table.meta.party
            for seat in (None, *range(len(party.seats))) if room.table != before else ():
                script.check_secrets(room.table, seat, GAME.view(room.table.state, party, seat, 0))
                if len(room.events) == 1:
                    patches |= check_patch(before, room.table, room.events[0], seat)
    assert patches >= {"Judged", "Placed", "Finished", "Hinted", "HelpWanted", "Stalled", "Voted"}

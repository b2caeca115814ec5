"""What the simulator and the contract test know of Challenge. See tests/simulation/scripts.py."""

import json

import msgspec

from tests.challenge.play.secrets import with_other_secrets
from tests.games import tile

LESSON = json.dumps({"title": "Squares", "outlines": [{"id": "square-2"}, {"id": "square-4"}]})


def options(rng):
    return {
        "task": rng.choice(["outlines", "words", "words", "mixed", "mixed"]),
        "rounds": rng.choice([1, 2, 2]),
        "build_seconds": rng.choice([None, 10, 90]),
        "vote_seconds": rng.choice([None, 10, 40]),
        "grade": rng.choice([None, "easy"]),
        "approve": rng.random() < 0.3,
        "words": rng.choice([None, "ant, bee*, cow / bull, doe, eel, acorn"]),
        "lesson": LESSON if rng.random() < 0.15 else None,
    }


def needed(table, rng):
    state, host = table.state, table.meta.party.host
    if state.step in ("solutions", "best"):
        return host, {"type": "next"}
    if state.step == "review":
        return host, {"type": "approve"}
    seats = [seat for seat in state.builders if seat not in state.done]
    if not seats:
        return None, None
    seat, current = rng.choice(seats), state.round
    if state.step == "vote":
        pair = min(current.pairs_of(seat).keys() - current.votes.get(seat, {}).keys())
        return seat, {"type": "vote", "pair": pair, "choice": rng.randrange(2)}
    if current.puzzle and rng.random() < 0.7:
        return seat, {"type": "arrange", "tiles": msgspec.to_builtins(current.puzzle.solution)}
    if current.word and not current.entries[seat].tiles and rng.random() < 0.9:
        return seat, {"type": "place", **tile(rng.randrange(14), rng.randrange(1, 9))}
    return seat, {"type": "done"}


def likely(table, rng):
    state = table.state
    if rng.random() < 0.3:
        return None
    if state.step == "vote":
        kind = "vote" if rng.random() < 0.9 else "hide_pair"
        return {"type": kind, "pair": rng.randrange(3), "choice": rng.randrange(2)}
    if state.step != "build":
        return None
    if rng.random() < 0.3:
        return rng.choice([{"type": "hint"}, {"type": "help", "wanted": rng.random() < 0.7}])
    if puzzle := state.round.puzzle:
        return {"type": "place", **msgspec.to_builtins(rng.choice(puzzle.solution))}
    return {"type": "place", **tile(rng.randrange(14), rng.randrange(1, 9))}


def check_secrets(table, seat, state):
    """The view would be the same if all that the seat may not know were different."""
    party = table.meta.party
    hosts = seat is not None and seat == party.host == table.meta.owner
    other = with_other_secrets(table.state, seat, party.seats[seat].role if hosts else None)
    assert table.game.view(other, party, seat, 0) == state, "a secret shows"


def unmoderated(record):
    kept = [
        (each["solved"], [(p["artist"], p["place"], p["points"]) for p in each["pictures"]])
        for each in record["rounds"]
    ]
    return record | {"rounds": kept}

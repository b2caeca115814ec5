"""What the simulator and the contract test know of Shiho. See tests/simulation/scripts.py."""

import re

from msgspec import to_builtins

from tiletable.shiho.play.consent import yet_to_agree, yet_to_allow_undo


def options(rng):
    return {
        "size": rng.choice([3, 4, 5]),
        "open_stacks": rng.random() < 0.3,
        "draw_rounds": rng.choice([1, 3]),
        "move_seconds": rng.choice([None, None, 8]),
        "clock": rng.choice([None, None, {"seconds": 12, "increment": 1}, {"days": 1}]),
        "stand_ins": rng.random() < 0.6,
        "repetition": rng.random() < 0.5,
        "elements": rng.choice([1, 2]),
        "automatic": rng.choice([[], [], ["elements", "stand_ins"]]),
        "games": rng.choice([1, 2]),
    }


def needed(table, rng):
    return table.state.turn, {"type": "move", "move": rng.choice(table.state.legal)}


def likely(table, rng):
    if yet_to_allow_undo(table.state, table.meta.party):
        return {"type": "accept_undo"}
    return {"type": "accept_draw"} if yet_to_agree(table.state, table.meta.party) else None


def check_secrets(table, seat, state):
    if table.status == "playing":
        state = to_builtins(state)
        assert "moves" not in state, "a secret shows"
        assert table.options.open_stacks or "stacks" not in state, "a secret shows"
        assert {key for top in state["board"].values() for key in top} <= {"seat", "dots"}


def unmoderated(record):
    return record | {"text": re.sub(r"(?m)^\[Player\d .*\n", "", record["text"])}

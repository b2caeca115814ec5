"""What the simulator and the contract test know of Telephone. See tests/simulation/scripts.py."""

from tests.games import tile
from tests.telephone.secrets import with_other_secrets


def options(rng):
    switches = ("mix_deck", "approve", "quick_reveal")
    return {switch: rng.random() < 0.3 for switch in switches} | {
        "links": rng.choice([2, 3, 3, 4]),
        "build_seconds": rng.choice([None, 10, 40]),
        "write_seconds": rng.choice([None, 10, 40]),
        "words": rng.choice([None, "ant, bee*, cow / bull, doe, eel, acorn"]),
    }


def needed(table, rng):
    state, host = table.state, table.meta.party.host
    if state.step == "reveal":
        return host, {"type": "next"}
    if state.step == "review":
        return host, {"type": "approve"}
    seats = [seat for seat in state.builders if seat not in state.done]
    if not seats:
        return None, None
    if state.step == "favourite":
        return rng.choice(seats), {"type": "favourite", "chain": rng.randrange(len(state.chains))}
    return rng.choice(seats), {"type": "done"}


def likely(table, rng):
    state = table.state
    if state.step == "write":
        return {"type": "write", "text": rng.choice(["a cat", "corn on skis", "sh1t", ""])}
    if state.step == "build":
        return {"type": "place", **tile(rng.randrange(14), rng.randrange(1, 9))}
    if rng.random() < 0.5:
        return None
    links = [(None, link) for link in state.drafts.values()]
    links += [(index, link) for index, chain in enumerate(state.chains) for link in chain]
    if not links:
        return None
    chain, link = rng.choice(links)
    return {"type": "hide", "chain": chain, "seat": link.seat, "hidden": rng.random() < 0.7}


def check_secrets(table, seat, state):
    """The view would be the same if all that the seat may not know were different."""
    party, owner = table.meta.party, table.meta.owner
    reviewer = owner if party.host == owner and owner is not None else -1
    other = with_other_secrets(table.state, seat, reviewer)
    assert table.game.view(other, party, seat, 0) == state, "a secret shows"


def unmoderated(record):
    makers = [[(link["seat"], "text" in link) for link in chain] for chain in record["chains"]]
    return record | {"chains": makers, "histories": None}

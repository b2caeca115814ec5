"""A state that differs from another in all that one seat may not know."""

from msgspec.structs import replace

from tiletable.tangram.tiles import Placement

OTHER = (Placement(13, 1.25, 8.75, 15),)


def with_other_secrets(state, seat, host_role):
    """`host_role` is the seat's role if it is the host by right."""
    current = state.round
    entries = {
        artist: entry if artist == seat else _other_entry(state, artist, seat, host_role)
        for artist, entry in current.entries.items()
    }
    current = replace(current, entries=entries)
    if current.puzzle:
        # The hints that are left tell how many tiles it has, and no more.
        solution = current.puzzle.solution
        solution = solution if current.shown else OTHER * len(solution)
        current = replace(current, puzzle=replace(current.puzzle, id="other", solution=solution))
    if not host_role:
        hands = tuple(n for n in state.builders if (n in current.hands) == (n == seat))
        current = replace(current, hands=hands)
    own = {"pairs": current.pairs.get(seat, ()), "votes": current.votes.get(seat, {})}
    current = replace(current, **{name: {seat: value} for name, value in own.items()})
    return replace(state, round=current, word_uses={"other": 1}, outline_uses={"other": 1})


def _other_entry(state, artist, seat, host_role):
    entry = replace(state.round.entries[artist], hints=OTHER, improved=-1, best_percent=-1)
    if not host_role:
        entry = replace(entry, stuck=not entry.stuck, hints_taken=entry.hints_taken + 1)
    if _may_see(state, artist, seat, host_role):
        return entry
    return replace(entry, tiles=OTHER, history=OTHER)


def _may_see(state, artist, seat, host_role):
    current = state.round
    entry = current.entries[artist]
    if entry.withdrawn:
        return False
    if state.step == "review":
        return bool(host_role)
    if entry.hidden:
        return False
    if current.shown:
        return current.has_solved(artist) or any(rank.artist == artist for rank in current.ranks)
    if state.step == "over":
        return False
    paired = any(artist in pair for pair in current.pairs.get(seat, ()))
    return host_role == "presenter" or paired

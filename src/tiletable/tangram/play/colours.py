"""The colours of each player's tiles."""

from collections import Counter
from collections.abc import Mapping

from tiletable.game import Party
from tiletable.tangram.tiles import COLOUR_PAIRS


def deal_colours(party: Party, kept: Mapping[int, tuple[str, str]]) -> dict[int, tuple[str, str]]:
    """Players keep their tiles, or get those that they chose. The rest get a least used pair."""
    players = party.in_role("player")
    worn = {seat: avatar.colours for seat in players if (avatar := party.seats[seat].avatar)}
    colours = {seat: worn[seat] for seat in players if party.seats[seat].chose_colours}
    colours |= {seat: kept[seat] for seat in players if seat in kept}
    for seat in players:
        if seat not in colours:
            used = Counter(colours.values())
            # Their avatar's if it is free, and otherwise one that nobody else's avatar has.
            ranks = {p: (used[p], p != worn.get(seat), p in worn.values()) for p in COLOUR_PAIRS}
            colours[seat] = min(ranks, key=ranks.__getitem__)
    return colours

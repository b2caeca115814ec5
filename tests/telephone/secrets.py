"""A state that differs in all that a seat may not know."""

from msgspec.structs import replace

from tiletable.tangram.tiles import Placement

OTHER_TILES = (Placement(13, 1.25, 8.75, 15, True),)


def changed(link):
    if link.is_picture:
        return replace(link, tiles=OTHER_TILES, history=OTHER_TILES * 2)
    flags = {flag: not getattr(link, flag) for flag in ("caught", "drawn", "survived")}
    return replace(link, text="another secret", **flags)


def with_other_secrets(state, seat, reviewer):
    """What may be seen is worked out here afresh, so as not to trust the game's own functions."""

    def is_known(index, number, link):
        if link.hidden:
            return False
        if state.step in ("favourite", "over"):
            return True
        if state.step == "reveal":
            return index == state.shown.chain and number < state.shown.links
        if state.step == "review" or state.tasks.get(seat) != index or seat not in state.builders:
            return False
        chain = state.chains[index]
        wanted = [n for n, each in enumerate(chain) if each.is_picture == (state.step == "write")]
        return number == max(wanted, default=len(chain) - 1)

    def disguised(index, number, link):
        if not is_known(index, number, link):
            return replace(changed(link), drawn=link.drawn) if link.hidden else changed(link)
        # A prompt does not say who made it, or how.
        return replace(link, seat=999, history=()) if state.is_making else link

    sees_drafts = state.step == "review" and seat == reviewer
    votes = {
        voter: vote if voter == seat or state.step == "over" else replace(vote, chain=999)
        for voter, vote in state.favourites.items()
    }
    return replace(
        state,
        chains=tuple(
            tuple(disguised(index, number, link) for number, link in enumerate(chain))
            for index, chain in enumerate(state.chains)
        ),
        drafts={n: d if n == seat or sees_drafts else changed(d) for n, d in state.drafts.items()},
        offers={n: offers if n == seat else ("other",) for n, offers in state.offers.items()},
        tasks={n: chain if n == seat else 999 for n, chain in state.tasks.items()},
        ring=(),
        offered={},
        favourites=votes,
    )

"""What is public of a link once it is shown, and of a game once it is over."""

from collections import Counter
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from tiletable.game import Party, doc
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play.mat import History
from tiletable.telephone.play.events import Ending
from tiletable.telephone.play.state import Link, State
from tiletable.words.options import Language


class ChainLink(Struct, omit_defaults=True):
    """It has either a `text` or an `artwork`."""

    seat: int
    text: str | UnsetType = UNSET
    artwork: Artwork | UnsetType = UNSET
    hidden: Annotated[bool, doc("By the host. The text is then empty, or the tiles gone.")] = False
    drawn: Annotated[bool, doc("A first phrase that the table picked from the offers.")] = False


class ChainVotes(Struct):
    chain: int
    seats: Annotated[list[int], doc("The players who named this chain.")]
    audience: Annotated[int, doc("How many of the audience did.")]


class Results(Struct):
    chains: Annotated[list[list[ChainLink]], doc("Empty until the `favourite` step.")]
    favourites: Annotated[list[ChainVotes], doc("Most votes first, once the game is over.")]
    ending: Annotated[Ending | None, doc("Why the game is over.")]


class Record(Results):
    language: Language
    histories: Annotated[list[list[History]], doc("By chain and link. Empty for a text.")]


def record(state: State, _party: Party) -> Record:
    return Record(
        **asdict(results(state)),
        language=state.options.language,
        histories=[[history_of(link) for link in chain] for chain in state.chains],
    )


def results(state: State) -> Results:
    chains = state.chains if state.step in ("favourite", "over") else ()
    return Results(
        chains=[[show_link(link) for link in chain] for chain in chains],
        favourites=_favourites(state) if state.step == "over" else [],
        ending=state.ending,
    )


def show_link(link: Link, *, to_reviewer: bool = False) -> ChainLink:
    blank = link.hidden and not to_reviewer
    if link.colours:
        artwork = Artwork(link.colours, () if blank else link.tiles)
        return ChainLink(link.seat, artwork=artwork, hidden=link.hidden)
    return ChainLink(link.seat, "" if blank else link.text, hidden=link.hidden, drawn=link.drawn)


def history_of(link: Link) -> History:
    return () if link.hidden else link.history


def _favourites(state: State) -> list[ChainVotes]:
    votes = state.favourites.values()
    counts = Counter(vote.chain for vote in votes)
    return [
        ChainVotes(
            chain,
            seats=sorted(v.seat for v in votes if v.chain == chain and not v.audience),
            audience=sum(v.audience for v in votes if v.chain == chain),
        )
        for chain in sorted(counts, key=lambda chain: (-counts[chain], chain))
    ]

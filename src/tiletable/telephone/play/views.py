"""What each seat may see. A view is built field by field, so nothing shows unless it is named."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from tiletable.game import Change, Changes, Event, Party, doc
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play import steps
from tiletable.tangram.play.events import Finished, MatEvent
from tiletable.tangram.play.mat import History
from tiletable.tangram.tiles import COLOUR_PAIRS
from tiletable.telephone.play import events, pace, record
from tiletable.telephone.play.options import MIN_PLAYERS, Options
from tiletable.telephone.play.state import Link, State, Timers, initial_state


class Prompt(Struct):
    """It has either a `text` or an `artwork`."""

    text: str | UnsetType = UNSET
    artwork: Artwork | UnsetType = UNSET


class Review(Struct):
    """What the host approves before it is passed on."""

    links: Annotated[list[record.ChainLink], doc("Empty for all but the host.")]


class Coming(Struct):
    seat: int
    kind: Literal["text", "artwork"]


class Reveal(Struct):
    chain: Annotated[int, doc("Its index, which is also how many came before it.")]
    count: Annotated[int, doc("How many chains there are.")]
    starter: int
    length: Annotated[int, doc("How many links this chain has.")]
    links: Annotated[list[record.ChainLink], doc("Those that have been shown.")]
    survived: Annotated[list[bool], doc("For each: a later text that still says the first one.")]
    history: History
    phase: events.Phase
    coming: Annotated[Coming | None, doc("Who made the next link.")]


class StateView(record.Results):
    """People are named by seat, and chains by their index."""

    step: Literal["lobby", "write", "build", "review", "reveal", "favourite", "over"]
    turn: Annotated[int, doc("The link that is being made, from 1.")]
    turns: Annotated[int, doc("The links of a full chain.")]
    seconds_left: float | None
    seconds_total: Annotated[int | None, doc("The length of the running countdown.")]
    closing: steps.Closing | None
    timers: Annotated[Timers, doc("As the host last set them.")]
    builders: Annotated[Sequence[int], doc("Who has a chain, or in `favourite` must vote.")]
    bots: Annotated[list[int], doc("The builders that are bots.")]
    done: Annotated[list[int], doc("The builders who have finished this step.")]
    idle: Annotated[list[int], doc("The builders whom this step does not wait for.")]
    mats: Annotated[list[Artwork], doc("By seat. Only the viewer's own has tiles.")]
    review: Review | None
    reveal: Reveal | None
    part: Annotated[steps.Part, doc("The viewer's. `waiting` is a player without a chain.")]
    finished: Annotated[bool, doc("Whether the viewer has finished this step.")]
    prompt: Annotated[Prompt | None, doc("What the viewer builds or describes.")]
    offers: Annotated[Sequence[str], doc("Phrases that the viewer may begin with.")]
    text: Annotated[str, doc("The viewer's draft.")]
    caught: Annotated[bool, doc("Whether the family filter will drop that draft.")]
    favourite: Annotated[int | None, doc("The chain that the viewer named.")]


class Preview(StateView):
    minutes: Annotated[int, doc("About how long the game will take, with these players.")]


def preview(options: Options, party: Party) -> Preview:
    players = max(len(party.in_role("player")), MIN_PLAYERS)
    empty = view(initial_state(options, party, {}), party, None, 0)
    return Preview(
        **asdict(replace(empty, step="lobby", turns=options.turns(players))),
        minutes=pace.estimate_minutes(options, players),
    )


def view(state: State, party: Party, seat: int | None, now: float) -> StateView:
    own = state.drafts.get(seat) if seat in state.builders and state.is_making else None
    vote = None if seat is None else state.favourites.get(seat)
    return StateView(
        **asdict(record.results(state)),
        step=state.step,
        turn=state.turn,
        turns=state.turns or state.options.turns(len(state.builders)),
        seconds_left=steps.seconds_left(state, now),
        seconds_total=state.timer[1],
        closing=steps.show_closing(state),
        timers=state.timers,
        builders=state.builders,
        bots=[builder for builder in state.builders if party.seats[builder].bot],
        done=steps.show_done(state),
        idle=[builder for builder in state.builders if builder in state.idle],
        mats=[_mat(state, number, own) for number in range(len(party.seats))],
        review=_review(state, party, seat) if state.step == "review" else None,
        reveal=_reveal(state) if state.step == "reveal" else None,
        part=steps.part_of(state, party, seat),
        finished=seat in state.done,
        prompt=_prompt(state.prompt(own.seat)) if own else None,
        offers=state.offers.get(own.seat, ()) if own else (),
        text=own.text if own else "",
        caught=bool(own and own.caught),
        favourite=vote.chain if vote else None,
    )


def changes(_before: State, state: State, _party: Party, event: Event) -> Changes | None:
    """For what everybody does all the time, since a diff takes two views for each seat."""
    own: list[Change]
    if isinstance(event, MatEvent):
        own = [(("mats", event.seat, "tiles"), state.drafts[event.seat].tiles)]
        return Changes(seats={event.seat: own})
    if isinstance(event, events.Written):
        own = [(("text",), event.text), (("caught",), event.caught)]
        return Changes(seats={event.seat: own})
    if isinstance(event, Finished | events.FavouriteNamed):
        own = [(("finished",), event.seat in state.done)]
        if isinstance(event, events.FavouriteNamed):
            own.append((("favourite",), event.chain))
        everyone: list[Change] = [(("done",), steps.show_done(state))]
        if state.closing:
            everyone.append((("closing",), steps.show_closing(state)))
        return Changes(everyone, {event.seat: own})
    return None


def _mat(state: State, seat: int, own: Link | None) -> Artwork:
    colours = state.colours.get(seat) or COLOUR_PAIRS[seat % len(COLOUR_PAIRS)]
    return Artwork(colours, own.tiles if own and own.seat == seat else ())


def _prompt(link: Link | None) -> Prompt | None:
    if link is None:
        return None
    return Prompt(artwork=Artwork(link.colours, link.tiles)) if link.colours else Prompt(link.text)


def _review(state: State, party: Party, seat: int | None) -> Review:
    drafts = state.drafts.values() if steps.is_reviewer(party, seat) else ()
    return Review([record.show_link(draft, to_reviewer=True) for draft in drafts])


def _reveal(state: State) -> Reveal:
    beat = state.beat
    chain, shown = state.chains[beat.chain], state.public_links(beat.chain)
    coming = (Coming(n.seat, "artwork" if n.is_picture else "text") for n in chain[beat.links :])
    return Reveal(
        chain=beat.chain,
        count=len(state.chains),
        starter=state.starter,
        length=len(chain),
        links=[record.show_link(link) for link in shown],
        survived=[link.survived and not (link.hidden or shown[0].hidden) for link in shown],
        history=record.history_of(shown[-1]),
        phase=beat.phase,
        coming=next(coming, None),
    )

"""How each event changes the state. No rule lives here, and no meaning ever changes."""

from msgspec.structs import asdict, replace

from tiletable.game import Event
from tiletable.tangram.play.events import MatEvent, StepEvent
from tiletable.telephone.play import events
from tiletable.telephone.play.state import Link, State, Timers
from tiletable.words.options import counted


def apply(state: State, event: Event) -> State:
    if isinstance(event, MatEvent):
        return _with_draft(state, state.drafts[event.seat].after(event))
    if isinstance(event, StepEvent):
        return state.after(event)
    match event:
        case events.Written():
            return _with_draft(state, Link(**asdict(event)))
        case events.PhraseDrawn():
            return _with_draft(state, Link(event.seat, text=event.text, drawn=True))
        case events.TurnBegun():
            return _begin_turn(state, event)
        case events.Offered():
            return replace(
                _with_draft(state, Link(event.seat)),
                builders=(*state.builders, event.seat),
                offers={**state.offers, event.seat: event.phrases},
                offered=counted(state.offered, event.words),
            )
        case events.ReviewBegun():
            drafts = {seat: state.drafts[seat] for seat in event.seats}
            return replace(state.begin(), step="review", drafts=drafts)
        case events.Linked():
            return _link(state, event.seats)
        case events.RingLaid():
            return replace(state, ring=event.chains, turns=event.turns)
        case events.BuilderLeft():
            builders = tuple(seat for seat in state.builders if seat != event.seat)
            return replace(state, builders=builders, done=state.done - {event.seat})
        case events.Shown():
            return replace(state.begin(), step="reveal", shown=event)
        case events.VoteBegun():
            state = state.begin(grace_until=event.grace_until)
            return replace(state, step="favourite", builders=event.voters)
        case events.FavouriteNamed():
            favourites = {**state.favourites, event.seat: event}
            return replace(state, favourites=favourites, done=state.done | {event.seat})
        case events.Hid():
            return _hide(state, event)
        case events.TimersChanged():
            return replace(state, timers=Timers(**asdict(event)))
        case events.Ended():
            return replace(state.begin(), step="over", drafts={}, ending=event.ending)
    raise TypeError(f"{event!r} is not an event of Telephone")


def _with_draft(state: State, draft: Link) -> State:
    return replace(state, drafts={**state.drafts, draft.seat: draft})


def _begin_turn(state: State, event: events.TurnBegun) -> State:
    tasks, builds = event.tasks, event.step == "build"
    return replace(
        state.begin(event.deadline, event.seconds, event.grace_until),
        step=event.step,
        turn=event.turn,
        builders=tuple(task.seat for task in tasks),
        places={**state.places, **{task.seat: task.place for task in tasks}},
        colours={**state.colours, **{task.seat: task.colours for task in tasks}},
        tasks={task.seat: task.chain for task in tasks},
        drafts={task.seat: Link(task.seat, task.colours if builds else None) for task in tasks},
    )


def _link(state: State, seats: tuple[int, ...]) -> State:
    if state.turn == 1:
        begun = tuple((state.drafts[seat],) for seat in seats)
        places = {seat: place for place, seat in enumerate(seats)}
        return replace(state, chains=begun, places=places, drafts={}, offers={})
    added = {state.tasks[seat]: (state.drafts[seat],) for seat in seats}
    chains = tuple(chain + added.get(index, ()) for index, chain in enumerate(state.chains))
    return replace(state, chains=chains, drafts={})


def _hide(state: State, event: events.Hid) -> State:
    if event.chain is None:
        return _with_draft(state, replace(state.drafts[event.seat], hidden=event.hidden))
    chains = list(state.chains)
    chains[event.chain] = tuple(
        replace(link, hidden=event.hidden) if link.seat == event.seat else link
        for link in chains[event.chain]
    )
    return replace(state, chains=tuple(chains))

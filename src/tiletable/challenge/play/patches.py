"""How views change through what everybody does all the time.

A diff would build two views for each of up to 140 seats, while 40 people move tiles. These events
change little for anybody but the one who acts and the host.
"""

from collections.abc import Iterator

from tiletable.challenge.play import events, views
from tiletable.challenge.play.state import State
from tiletable.game import Change, Changes, Event, Party
from tiletable.tangram.play import steps
from tiletable.tangram.play.events import Finished, MatEvent


def changes(before: State, state: State, party: Party, event: Event) -> Changes | None:
    if isinstance(event, events.Judged):
        actor = event.edit.seat
    elif isinstance(event, MatEvent | Finished | events.Voted | events.Hinted | events.HelpWanted):
        actor = event.seat
    elif isinstance(event, events.Stalled):
        actor = event.seats[0]
    else:
        return None
    own = {actor: list(_for_the_actor(before, state, party, actor, event))}
    host = party.host
    if host is not None and steps.is_reviewer(party, host):
        own[host] = [*own.get(host, ()), *_for_the_host(before, state, party, host, actor)]
    return Changes(list(_for_everyone(before, state, event)), own)


def _for_everyone(before: State, state: State, event: Event) -> Iterator[Change]:
    if isinstance(event, events.Judged):
        seat = event.edit.seat
        if event.percent != before.round.entries[seat].percent:
            yield ("progress", seat), event.percent
        if event.points is not None:
            yield ("solved",), state.round.solves
            yield ("scores", seat), state.scores[seat]
    if state.done != before.done:
        yield ("done",), steps.show_done(state)
        yield ("closing",), steps.show_closing(state)


def _for_the_actor(
    before: State, state: State, party: Party, seat: int, event: Event
) -> Iterator[Change]:
    yield from _mat(before, state, party, seat, seat)
    if (hints := views.hints(state, seat)) != views.hints(before, seat):
        yield ("hints",), hints
    if state.round.hands != before.round.hands:
        yield ("wants_help",), seat in state.round.hands
    if state.done != before.done:
        yield ("finished",), seat in state.done
    if isinstance(event, events.Voted):
        yield ("pairs", [*state.round.pairs_of(seat)].index(event.pair), "choice"), event.choice


def _for_the_host(
    before: State, state: State, party: Party, host: int, actor: int
) -> Iterator[Change]:
    if actor != host:
        yield from _mat(before, state, party, actor, host)
    if (roster := views.roster(state, party)) != views.roster(before, party):
        yield ("roster",), roster


def _mat(before: State, state: State, party: Party, artist: int, viewer: int) -> Iterator[Change]:
    old, new = (views.mat(each, party, artist, viewer).tiles for each in (before, state))
    if new != old:
        yield ("mats", artist, "tiles"), new

"""How each event changes the state. No rule lives here, and no meaning ever changes."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict, replace

from tiletable.game import Event
from tiletable.show_and_tile.play import events
from tiletable.show_and_tile.play.state import Picture, PictureId, State
from tiletable.tangram.play.events import MatEvent, StepEvent
from tiletable.words.options import counted


def apply(state: State, event: Event) -> State:
    if isinstance(event, MatEvent):
        picture = state.pictures[event.seat].after(event)
        return replace(state, pictures={**state.pictures, event.seat: picture})
    if isinstance(event, StepEvent):
        return state.after(event)
    match event:
        case events.Guessed():
            return _guess(state, event)
        case events.Dealt():
            return _deal(state, event)
        case events.Chosen():
            return _choose(state, event)
        case events.CardboardUsed(cardboard=True):
            return _update_picture(state, event.seat, cardboard=True, tiles=(), history=())
        case events.CardboardUsed():
            return _update_picture(state, event.seat, cardboard=False)
        case events.StepBegun():
            return _begin(state, **asdict(event))
        case events.Queued():
            return _queue(state, event.seats)
        case events.TurnBegun():
            built = frozenset(state.builders).difference(state.queued)
            state = replace(state, turn=state.turn + 1, queued=(), built=built)
            return _begin(state, "choose", grace_until=event.grace_until)
        case events.SpeakersNamed():
            return _name_speakers(state, event.seats)
        case events.Heard():
            state = replace(state, deadline=None, seconds=None)
            return _update_picture(state, state.current_picture.artist, heard=True)
        case events.ReviewPutOff():
            pictures = {n: replace(p, review_put_off=True) for n, p in state.pictures.items()}
            return replace(state, pictures=pictures)
        case events.ReviewBegun():
            state = _update_picture(state, state.current_picture.artist, review_put_off=False)
            return _begin(state, "review_guesses")
        case events.ChoicesDealt():
            return _update_picture(state, event.artist, choices=event.words)
        case events.GuessesSorted():
            return _update_picture(
                state, event.artist, groups=event.groups, rude=frozenset(event.rude)
            )
        case events.RevealBegun():
            return _begin(state, "reveal", revealing=event.artist)
        case events.Ruled():
            rulings = {**state.current_picture.rulings, event.guesser: event.ruling}
            return _update_picture(state, state.current_picture.artist, rulings=rulings)
        case events.Scored():
            return _score(state, event)
        case events.FavouriteNamed():
            favourites = {**state.favourites, event.seat: PictureId(event.round, event.artist)}
            return replace(state, favourites=favourites, done=state.done | {event.seat})
        case events.Hid():
            return _hide(state, event)
        case events.TimersChanged():
            return replace(state, **asdict(event))
        case events.QuickRevealSet() if state.step == "reveal":
            return replace(state, quick_reveal=event.quick, deadline=None, seconds=None)
        case events.QuickRevealSet():
            return replace(state, quick_reveal=event.quick)
        case events.BuilderLeft():
            return _leave(state, event.seat)
        case events.Withdrawn():
            return _update_picture(state, event.artist, withdrawn=True)
        case events.Ended():
            return _begin(state, "over", **asdict(event))
    raise TypeError(f"{event!r} is not an event of Show & Tile")


def _update_picture(state: State, artist: int, **fields: Any) -> State:
    picture = replace(state.pictures[artist], **fields)
    return replace(state, pictures={**state.pictures, artist: picture})


def _begin(state: State, step: events.StepName, **fields: Any) -> State:
    if step not in ("choose", "build"):
        state = replace(state, turn=1, queued=(), built=frozenset())
    return replace(state.begin(), step=step, done=state.built, **({"revealing": None} | fields))


def _queue(state: State, seats: tuple[int, ...]) -> State:
    """Whoever is queued chooses anew in their turn, which is what starts their time."""
    for seat in seats:
        state = _update_picture(state, seat, word=None)
    return replace(state, queued=seats, done=state.done.difference(seats))


def _name_speakers(state: State, seats: tuple[int, ...]) -> State:
    for artist in state.pictures:
        state = _update_picture(state, artist, speakers=_others(seats, artist))
    return replace(state, speakers=seats, done=state.done.union(seats))


def _others(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


def _toggle(seats: frozenset[int], seat: int, present: bool) -> frozenset[int]:
    return seats | {seat} if present else seats - {seat}


def _without(texts: Mapping[int, str], seat: int) -> dict[int, str]:
    return {other: text for other, text in texts.items() if other != seat}


def _guess(state: State, event: events.Guessed) -> State:
    field = "guesses" if event.seat in state.pictures else "audience_guesses"
    texts = getattr(state.pictures[event.artist], field)
    texts = {**texts, event.seat: event.text} if event.text else _without(texts, event.seat)
    return _update_picture(state, event.artist, **{field: texts})


def _deal(state: State, event: events.Dealt) -> State:
    pictures = {
        hand.seat: Picture(event.round, hand.seat, hand.colours, hand.cards, hand.cardboard)
        for hand in event.hands
    }
    words = (word.word for hand in event.hands for card in hand.cards for word in card)
    return _begin(
        state,
        "choose",
        round=event.round,
        grace_until=event.grace_until,
        builders=tuple(pictures),
        speakers=(),
        pictures=pictures,
        earlier=tuple(state.gallery()),
        dealt=counted(state.dealt, words),
        scores={**dict.fromkeys(pictures, 0), **state.scores},
    )


def _choose(state: State, event: events.Chosen) -> State:
    state = _update_picture(
        state, event.seat, word=event.word, drawn=event.drawn, from_deck=event.from_deck
    )
    chosen = counted(state.chosen, [event.word.word])
    return replace(state, chosen=chosen, done=state.done | {event.seat})


def _score(state: State, event: events.Scored) -> State:
    picture = state.current_picture
    points, audience_points = dict(event.points), dict(event.audience_points)
    scores = _replace_points(state.scores, picture.points, points)
    audience = _replace_points(state.audience_scores, picture.audience_points, audience_points)
    return _update_picture(
        replace(state, scores=scores, audience_scores=audience, deadline=None, seconds=None),
        picture.artist,
        shown=True,
        right=frozenset(event.right),
        points=points,
        audience_points=audience_points,
    )


def _replace_points(
    totals: Mapping[int, int], old: Mapping[int, int], new: Mapping[int, int]
) -> dict[int, int]:
    return {
        seat: totals.get(seat, 0) - old.get(seat, 0) + new.get(seat, 0)
        for seat in {**totals, **new}
    }


def _hide(state: State, event: events.Hid) -> State:
    def with_hidden(picture: Picture) -> Picture:
        if (picture.round, picture.artist) != (event.round, event.artist):
            return picture
        if event.guesser is None:
            return replace(picture, hidden=event.hidden)
        hidden = _toggle(picture.hidden_guesses, event.guesser, event.hidden)
        return replace(picture, hidden_guesses=hidden)

    pictures = {artist: with_hidden(picture) for artist, picture in state.pictures.items()}
    return replace(state, pictures=pictures, earlier=tuple(map(with_hidden, state.earlier)))


def _leave(state: State, seat: int) -> State:
    if state.all_scored:
        state = replace(state, left_at_the_end=state.left_at_the_end | {seat})
    pictures = {
        artist: picture
        if picture.shown
        else replace(
            picture,
            guesses=_without(picture.guesses, seat),
            speakers=_others(picture.speakers, seat),
        )
        for artist, picture in state.pictures.items()
    }
    return replace(
        state,
        pictures=pictures,
        builders=_others(state.builders, seat),
        done=state.done - {seat},
        queued=_others(state.queued, seat),
        built=state.built - {seat},
        speakers=_others(state.speakers, seat),
    )

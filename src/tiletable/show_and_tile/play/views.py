"""What each seat may see, built up from nothing."""

from tiletable.game import Change, Changes, Event, Json, Party
from tiletable.show_and_tile.play import events, record, waiting
from tiletable.show_and_tile.play.dealing import hand_size
from tiletable.show_and_tile.play.options import Options, guessing_time
from tiletable.show_and_tile.play.state import Picture, State, in_audience, initial_state
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.tiles import COLOUR_PAIRS

_REVIEWED = {"review_pictures": "pictures", "review_guesses": "guesses"}


def preview(options: Options, party: Party) -> Json:
    players = len(party.in_role("player"))
    return view(initial_state(options, party, {}), party, None, 0) | {
        "step": "lobby",
        "guess_seconds": guessing_time(options.guess_seconds, players),
        "hand_size": hand_size(options, players),
    }


def view(state: State, party: Party, seat: int | None, now: float) -> Json:
    pictures, step = state.pictures.values(), state.step
    lineup = [] if step in ("choose", "build") else state.lineup()
    audience, timer = record.audience_scores(state, party), state.timer
    return {
        "round": state.round,
        "rounds": state.options.rounds,
        "step": "review" if step in _REVIEWED else step,
        "seconds_left": round(max(0, timer[0] - now), 2) if timer else None,
        "seconds_total": timer[1] if timer else None,
        "closing": _closing(state),
        "timers": {"build_seconds": state.build_seconds, "guess_seconds": state.guess_seconds},
        "builders": list(state.builders),
        "bots": [builder for builder in state.builders if party.seats[builder].bot],
        "cardboard": [picture.artist for picture in pictures if picture.cardboard],
        "from_deck": [picture.artist for picture in pictures if picture.from_deck],
        "hidden": [picture.artist for picture in pictures if picture.hidden],
        "done": _done(state),
        "idle": waiting.passed_over(state),
        "scores": record.scores(state, party),
        "live": state.options.live_mats,
        "mats": [_mat(state, party, artist, seat) for artist in range(len(party.seats))],
        "pictures": lineup,
        "choices": {
            str(artist): list(state.pictures[artist].choices)
            for artist in lineup
            if step == "guess" and state.options.pick_words
        },
        "review": _review(state, _reviews(party, seat)) if step in _REVIEWED else None,
        "reveal": _reveal(state, lineup, seat) if step == "reveal" else None,
        "audience": {
            "size": sum(not party.seats[member["seat"]].left for member in audience),
            "done": _audience_done(state, party),
            "scores": audience,
        },
        "gallery": [*map(record.exhibit, state.gallery())] if step in ("favourite", "over") else [],
        **record.outcome(state),
        **_private(state, party, seat),
    }


def changes(_before: State, state: State, party: Party, event: Event) -> Changes | None:
    if isinstance(event, events.Placed | events.Removed | events.Arranged):
        picture = state.pictures[event.seat]
        mat = [(("mats", event.seat, "tiles"), picture.tiles)]
        public = state.options.live_mats and not picture.hidden
        return Changes(mat) if public else Changes(seats={event.seat: mat})
    if isinstance(event, events.Guessed):
        path = ("guesses", str(event.artist))
        if event.text:
            return Changes(seats={event.seat: [(path, event.text)]})
        return Changes(seats={event.seat: [(("guesses",), _own_guesses(state, event.seat))]})
    if isinstance(event, events.Finished | events.FavouriteNamed):
        own: list[Change] = [(("finished",), event.seat in state.done)]
        if isinstance(event, events.FavouriteNamed):
            own.append((("favourite",), _own_favourite(state, event.seat)))
        if event.seat in state.builders:
            return Changes([(("done",), _done(state))], {event.seat: own})
        everyone: list[Change] = [(("audience", "done"), _audience_done(state, party))]
        if state.closing:
            everyone.append((("closing",), _closing(state)))
        return Changes(everyone, {event.seat: own})
    return None


def _reviews(party: Party, seat: int | None) -> bool:
    return seat is not None and seat == party.host and not party.standing_in


def _closing(state: State) -> Json | None:
    if state.closing is None:
        return None
    seats = [seat for seat in state.closing.seats if seat not in state.done]
    return {"for": state.closing.waiting_for, "seats": seats}


def _done(state: State) -> list[int]:
    return [builder for builder in state.builders if builder in state.done]


def _audience_done(state: State, party: Party) -> int:
    return sum(in_audience(party, seat) and not party.seats[seat].left for seat in state.done)


def _mat(state: State, party: Party, artist: int, seat: int | None) -> Json:
    picture = state.pictures.get(artist)
    if picture is None:
        return {"colours": list(COLOUR_PAIRS[artist % len(COLOUR_PAIRS)]), "tiles": []}
    visible = not picture.withdrawn and _sees_mat(state, party, picture, seat)
    return Artwork(picture.colours, picture.tiles if visible else ()).to_dict()


def _sees_mat(state: State, party: Party, picture: Picture, seat: int | None) -> bool:
    match state.step:
        case "build":
            return seat == picture.artist or (state.options.live_mats and not picture.hidden)
        case "review_pictures":
            return _reviews(party, seat) or (seat == picture.artist and not picture.hidden)
        case "favourite" | "over":
            # A game that was ended early may have pictures that were never approved.
            return picture.shown and not picture.hidden
    return not picture.hidden


def _review(state: State, is_host: bool) -> Json:
    """The host reads the guesses only after guessing has closed, and never beside the word."""
    open_to_host = is_host and state.step == "review_guesses"
    pictures = [state.pictures[artist] for artist in state.lineup()] if open_to_host else []
    guesses = [
        {
            "artist": picture.artist,
            "seat": seat,
            "text": None if seat in picture.rude else text,
            "hidden": seat in picture.rude or seat in picture.hidden_guesses,
        }
        for picture in pictures
        for seat, text in sorted(picture.guesses.items())
    ]
    return {"of": _REVIEWED[state.step], "guesses": guesses}


def _reveal(state: State, lineup: list[int], seat: int | None) -> Json:
    picture = state.on_stage
    text = None if seat is None else _guess_of(picture, seat)
    right = seat in picture.right if picture.shown else None
    return record.revealed(picture) | {
        "index": sum(state.pictures[other].shown for other in lineup if other != picture.artist),
        "count": len(lineup),
        "yours": None if text is None else {"text": text, "right": right},
    }


def _private(state: State, party: Party, seat: int | None) -> Json:
    own = state.pictures[seat] if seat is not None and seat in state.builders else None
    word = own.word if own else None
    return {
        "part": _part(state, party, seat),
        "finished": seat in state.done,
        "cards": [
            [{"word": word.word, "star": word.star} for word in card]
            for card in (own.cards if own else ())
        ],
        "word": word.word if word else None,
        "star": bool(word and word.star),
        "drawn": bool(own and own.drawn),
        "guesses": {} if seat is None else _own_guesses(state, seat),
        "favourite": None if seat is None else _own_favourite(state, seat),
    }


def _part(state: State, party: Party, seat: int | None) -> str:
    if seat in state.builders:
        return "builder"
    if seat is None or party.seats[seat].left:
        return "watcher"
    return {"player": "waiting", "audience": "audience"}.get(party.seats[seat].role, "watcher")


def _guess_of(picture: Picture, seat: int) -> str | None:
    if seat in picture.hidden_guesses:
        return None
    return picture.guesses.get(seat) or picture.audience_guesses.get(seat)


def _own_guesses(state: State, seat: int) -> dict[str, str]:
    guesses = ((artist, _guess_of(picture, seat)) for artist, picture in state.pictures.items())
    return {str(artist): text for artist, text in guesses if text}


def _own_favourite(state: State, seat: int) -> Json | None:
    place = state.favourites.get(seat)
    return None if place is None else {"round": place[0], "artist": place[1]}

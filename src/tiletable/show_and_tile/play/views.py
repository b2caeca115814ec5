"""What each seat may see. A view is built field by field, so nothing shows unless it is named."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from tiletable.game import Change, Changes, Event, Party, doc
from tiletable.show_and_tile.play import events, pace, record, sharing, waiting
from tiletable.show_and_tile.play.dealing import hand_size
from tiletable.show_and_tile.play.options import GuessSeconds, Options, guessing_time
from tiletable.show_and_tile.play.state import Picture, PictureId, State, in_audience, initial_state
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play import steps
from tiletable.tangram.play.events import Finished, MatEvent
from tiletable.tangram.tiles import COLOUR_PAIRS

ViewStep = Literal["lobby", "choose", "build", "review", "guess", "reveal", "favourite", "over"]


class CardWord(Struct):
    word: str
    star: Annotated[bool, doc("A harder word, which is worth more.")]


class Timers(Struct):
    build_seconds: int | None
    guess_seconds: GuessSeconds
    quick_reveal: bool


class GuessToReview(Struct):
    artist: int
    seat: int
    text: Annotated[str | None, doc("Null if the family filter caught it.")]
    hidden: bool


class Review(Struct):
    """What the host approves before the others see it."""

    of: Literal["pictures", "guesses"]
    guesses: Annotated[list[GuessToReview], doc("Empty for all but the host.")]


class OwnGuess(Struct):
    text: str
    right: bool | None


class Reveal(record.RevealedPicture):
    index: Annotated[int, doc("How many of the round's pictures came before this one.")]
    count: int
    yours: OwnGuess | None
    listening: Annotated[bool, doc("The spoken guesses are being said.")]


class Audience(record.AudienceScores):
    size: int
    done: Annotated[int, doc("How many have finished this step.")]


class StateView(record.Results):
    """People are named by seat, and this round's pictures by their artist's seat."""

    round: int
    rounds: int
    step: ViewStep
    seconds_left: float | None
    seconds_total: Annotated[int | None, doc("The length of the running countdown.")]
    closing: steps.Closing | None
    timers: Annotated[Timers, doc("As the host last set them.")]
    builders: Annotated[Sequence[int], doc("Who has a mat in this round.")]
    bots: Annotated[list[int], doc("The builders that are bots.")]
    cardboard: Annotated[list[int], doc("Who builds with real tiles.")]
    from_deck: Annotated[list[int], doc("Whose word is from the deck, not the custom list.")]
    hidden: Annotated[list[int], doc("Whose picture the host has hidden.")]
    done: Annotated[list[int], doc("The builders who have finished this step.")]
    idle: Annotated[list[int], doc("The builders whom this step does not wait for.")]
    queued: Annotated[Sequence[int], doc("Who waits for a shared device, to choose and build.")]
    built: Annotated[list[int], doc("Who has built in an earlier turn, until guessing begins.")]
    speakers: Annotated[Sequence[int], doc("Who guesses aloud, once guessing has begun.")]
    live: Annotated[bool, doc("Whether others can watch a picture being built.")]
    mats: Annotated[list[Artwork], doc("By seat, and empty where the viewer may not look.")]
    pictures: Annotated[list[int], doc("The pictures to guess and reveal, in order.")]
    choices: Annotated[dict[str, Sequence[str]], doc("By artist: the words to pick a guess from.")]
    review: Review | None
    reveal: Reveal | None
    audience: Audience
    gallery: Annotated[list[record.GalleryPicture], doc("Empty until the `favourite` step.")]
    part: Annotated[steps.Part, doc("The viewer's, in this round. `waiting` builds from the next.")]
    finished: Annotated[bool, doc("Whether the viewer has finished this step.")]
    cards: Annotated[list[list[CardWord]], doc("The viewer's hand.")]
    word: Annotated[str | None, doc("The viewer's own word.")]
    star: bool
    drawn: Annotated[bool, doc("The word was drawn at random, not chosen.")]
    guesses: Annotated[dict[str, str], doc("By artist: the viewer's guesses.")]
    favourite: Annotated[PictureId | None, doc("The picture that the viewer named.")]


class Preview(StateView):
    guess_seconds: Annotated[int | None, doc("The time to guess, with these players.")]
    hand_size: Annotated[int, doc("The words that each of these players would be dealt.")]
    minutes: Annotated[int, doc("About how long the game will take, with these players.")]


def preview(options: Options, party: Party) -> Preview:
    players = len(party.in_role("player"))
    speakers = sharing.speakers(party, party.in_role("player"))
    empty = view(initial_state(options, party, {}), party, None, 0)
    return Preview(
        **asdict(replace(empty, step="lobby")),
        guess_seconds=guessing_time(options.guess_seconds, players),
        hand_size=hand_size(options, players),
        minutes=pace.estimate_minutes(options, players, sharing.turns(party), len(speakers)),
    )


def view(state: State, party: Party, seat: int | None, now: float) -> StateView:
    pictures, step = state.pictures.values(), _step(state)
    lineup = [] if step in ("choose", "build") else state.lineup()
    gallery = state.gallery() if step in ("favourite", "over") else []
    own = state.pictures[seat] if seat is not None and seat in state.builders else None
    cards, word = (own.cards, own.word) if own else ((), None)
    return StateView(
        **asdict(record.results(state, party)),
        round=state.round,
        rounds=state.options.rounds,
        step=step,
        seconds_left=steps.seconds_left(state, now),
        seconds_total=state.timer[1],
        closing=steps.show_closing(state),
        timers=Timers(state.build_seconds, state.guess_seconds, state.quick_reveal),
        builders=state.builders,
        bots=[builder for builder in state.builders if party.seats[builder].bot],
        cardboard=[picture.artist for picture in pictures if picture.cardboard],
        from_deck=[picture.artist for picture in pictures if picture.from_deck],
        hidden=[picture.artist for picture in pictures if picture.hidden],
        done=steps.show_done(state),
        idle=waiting.skipped_builders(state),
        queued=state.queued,
        built=sorted(state.built),
        speakers=state.speakers,
        live=state.options.live_mats,
        mats=[_mat(state, party, artist, seat) for artist in range(len(party.seats))],
        pictures=lineup,
        choices=_choices(state, lineup) if state.options.pick_words else {},
        review=_review(state, steps.is_reviewer(party, seat)) if step == "review" else None,
        reveal=_reveal(state, lineup, seat) if step == "reveal" else None,
        audience=_audience(state, party),
        gallery=[record.gallery_picture(picture) for picture in gallery],
        part=steps.part_of(state, party, seat),
        finished=seat in state.done,
        cards=[[CardWord(entry.word, entry.star) for entry in card] for card in cards],
        word=word.word if word else None,
        star=bool(word and word.star),
        drawn=bool(own and own.drawn),
        guesses={} if seat is None else _own_guesses(state, seat),
        favourite=None if seat is None else state.favourites.get(seat),
    )


def changes(_before: State, state: State, party: Party, event: Event) -> Changes | None:
    """For what everybody does all the time. With a full audience, each diff takes milliseconds."""
    if isinstance(event, MatEvent):
        picture = state.pictures[event.seat]
        mat = [(("mats", event.seat, "tiles"), picture.tiles)]
        public = state.options.live_mats and not picture.hidden
        return Changes(mat) if public else Changes(seats={event.seat: mat})
    if isinstance(event, events.Guessed):
        path = ("guesses", str(event.artist))
        if event.text:
            return Changes(seats={event.seat: [(path, event.text)]})
        return Changes(seats={event.seat: [(("guesses",), _own_guesses(state, event.seat))]})
    if isinstance(event, Finished | events.FavouriteNamed):
        own: list[Change] = [(("finished",), event.seat in state.done)]
        if isinstance(event, events.FavouriteNamed):
            own.append((("favourite",), state.favourites[event.seat]))
        if event.seat in state.builders:
            return Changes([(("done",), steps.show_done(state))], {event.seat: own})
        everyone: list[Change] = [(("audience", "done"), _audience_done(state, party))]
        if state.closing:
            everyone.append((("closing",), steps.show_closing(state)))
        return Changes(everyone, {event.seat: own})
    return None


def _step(state: State) -> ViewStep:
    if state.step == "review_pictures" or state.step == "review_guesses":
        return "review"
    return state.step


def _choices(state: State, lineup: list[int]) -> dict[str, Sequence[str]]:
    if state.step == "reveal" and state.current_picture.listening:
        return {str(state.revealing): state.current_picture.choices}
    artists = lineup if state.step == "guess" else []
    return {str(artist): state.pictures[artist].choices for artist in artists}


def _audience(state: State, party: Party) -> Audience:
    scores = record.audience_scores(state, party)
    size = sum(not party.seats[member.seat].left for member in scores)
    return Audience(scores, size, _audience_done(state, party))


def _audience_done(state: State, party: Party) -> int:
    return sum(in_audience(party, seat) and not party.seats[seat].left for seat in state.done)


def _mat(state: State, party: Party, artist: int, seat: int | None) -> Artwork:
    picture = state.pictures.get(artist)
    if picture is None:
        return Artwork(COLOUR_PAIRS[artist % len(COLOUR_PAIRS)], ())
    visible = not picture.withdrawn and _sees_mat(state, party, picture, seat)
    return Artwork(picture.colours, picture.tiles if visible else ())


def _sees_mat(state: State, party: Party, picture: Picture, seat: int | None) -> bool:
    match state.step:
        case "choose" | "build":
            return seat == picture.artist or (state.options.live_mats and not picture.hidden)
        case "review_pictures":
            return steps.is_reviewer(party, seat) or (seat == picture.artist and not picture.hidden)
        case "favourite" | "over":
            # A game that was ended early may have pictures that were never approved.
            return picture.shown and not picture.hidden
    return not picture.hidden


def _review(state: State, is_reviewer: bool) -> Review:
    """The host reads the guesses only after guessing has closed, and never beside the word."""
    if state.step == "review_pictures":
        return Review("pictures", [])
    pictures = [state.pictures[artist] for artist in state.lineup()] if is_reviewer else []
    guesses = [
        GuessToReview(
            artist=picture.artist,
            seat=seat,
            text=None if seat in picture.rude else text,
            hidden=picture.hides_guess(seat),
        )
        for picture in pictures
        if not (picture.review_put_off or picture.shown)
        for seat, text in sorted(picture.guesses.items())
    ]
    return Review("guesses", guesses)


def _reveal(state: State, lineup: list[int], seat: int | None) -> Reveal:
    picture = state.current_picture
    text = None if seat is None else _guess_of(picture, seat)
    right = seat in picture.right if picture.shown else None
    return Reveal(
        **asdict(record.revealed(picture)),
        index=sum(state.pictures[other].shown for other in lineup if other != picture.artist),
        count=len(lineup),
        yours=None if text is None else OwnGuess(text, right),
        listening=picture.listening,
    )


def _guess_of(picture: Picture, seat: int) -> str | None:
    if seat in picture.hidden_guesses:
        return None
    return picture.guesses.get(seat) or picture.audience_guesses.get(seat)


def _own_guesses(state: State, seat: int) -> dict[str, str]:
    guesses = ((artist, _guess_of(picture, seat)) for artist, picture in state.pictures.items())
    return {str(artist): text for artist, text in guesses if text}

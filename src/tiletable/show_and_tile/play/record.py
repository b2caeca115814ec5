"""What is public of a picture once it is revealed, and of a game once it is over."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from tiletable.game import Party, doc
from tiletable.show_and_tile.play.events import Ending, Ruling
from tiletable.show_and_tile.play.state import Picture, PictureId, State
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play.mat import History
from tiletable.tangram.play.standings import Standing, standings
from tiletable.words.options import Language


class GalleryPicture(Struct):
    round: int
    artist: int
    word: Annotated[str | None, doc("Null, like every verdict, until the word is shown.")]
    star: bool | None
    artwork: Artwork
    cardboard: Annotated[bool, doc("Built with real tiles, so the artwork has none.")]
    hidden: Annotated[bool, doc("By the host.")]


class RevealedGuess(Struct):
    seat: int
    text: Annotated[str | None, doc("Null if hidden.")]
    right: bool | None
    hidden: Annotated[bool, doc("By the host or the family filter.")]
    group: Annotated[int, doc("The same number for guesses that say the same.")]
    ruling: Annotated[Ruling | None, doc("The artist's or the host's verdict.")]


class SpokenGuess(Struct):
    seat: int
    right: bool | None


class Points(Struct):
    seat: int
    points: int


class AudienceGuesses(Struct):
    guessed: int
    right: int | None


class RevealedPicture(GalleryPicture):
    history: History
    from_deck: Annotated[bool, doc("The word is from the deck, not the custom list.")]
    guesses: Annotated[list[RevealedGuess], doc("Empty until the spoken ones have been heard.")]
    spoken: Annotated[list[SpokenGuess], doc("Of those who share a device, and guess aloud.")]
    points: list[Points] | None
    audience: AudienceGuesses


class Round(Struct):
    round: int
    pictures: list[RevealedPicture]


class Score(Struct):
    seat: int
    score: int


class FavouriteVotes(PictureId, frozen=True):
    seats: Annotated[list[int], doc("The builders who named this picture.")]
    audience: Annotated[int, doc("How many of the audience did.")]


class AudienceScores(Struct):
    scores: Annotated[list[Score], doc("Best first.")]


class Results(Struct):
    scores: Annotated[list[int], doc("By seat.")]
    winners: Annotated[Sequence[int], doc("Empty until the game is over.")]
    standings: Annotated[list[Standing], doc("Best first, without those who dropped out.")]
    ending: Annotated[Ending | None, doc("Why the game is over.")]
    favourites: Annotated[list[FavouriteVotes], doc("Most votes first, once the game is over.")]
    audience_favourite: PictureId | None


class Record(Results):
    language: Language
    audience: AudienceScores
    rounds: list[Round]


def record(state: State, party: Party) -> Record:
    gallery = state.gallery()
    return Record(
        **asdict(results(state, party)),
        language=state.options.language,
        audience=AudienceScores(audience_scores(state, party)),
        rounds=[
            Round(number, [revealed(picture) for picture in gallery if picture.round == number])
            for number in sorted({picture.round for picture in gallery})
        ],
    )


def audience_scores(state: State, party: Party) -> list[Score]:
    score = state.audience_scores.get
    # Roles may be swapped once the game is over, so those who scored or built count as they did.
    members = {*party.in_role("audience"), *state.audience_scores} - state.scores.keys()
    listed = (seat for seat in members if score(seat) or not party.seats[seat].left)
    ranked = sorted(listed, key=lambda seat: (-score(seat, 0), seat))
    return [Score(seat, score(seat, 0)) for seat in ranked]


def results(state: State, party: Party) -> Results:
    # Favourites stay secret until the game is over.
    votes = sorted(state.favourites.items()) if state.step == "over" else []
    of_builders = [(seat, picture) for seat, picture in votes if seat in state.scores]
    of_audience = Counter(picture for seat, picture in votes if seat not in state.scores)
    favourites = [
        FavouriteVotes(
            **asdict(picture),
            seats=[seat for seat, named in of_builders if named == picture],
            audience=of_audience[picture],
        )
        for picture, _ in Counter(picture for _, picture in votes).most_common()
    ]
    return Results(
        scores=[state.scores.get(seat, 0) for seat in range(len(party.seats))],
        winners=state.winners,
        standings=_standings(state),
        ending=state.ending,
        favourites=favourites,
        audience_favourite=max(of_audience, key=of_audience.__getitem__, default=None),
    )


def _standings(state: State) -> list[Standing]:
    if not state.winners:
        return []
    best = state.scores[state.winners[0]]
    # Format 1 does not say who dropped out, but a leader who did not win must have.
    scores = {
        seat: score
        for seat, score in state.scores.items()
        if seat in state.winners or (score < best and seat not in state.dropped)
    }
    return standings(scores)


def gallery_picture(picture: Picture) -> GalleryPicture:
    return GalleryPicture(
        round=picture.round,
        artist=picture.artist,
        word=picture.secret.word if picture.shown else None,
        star=picture.secret.star if picture.shown else None,
        artwork=Artwork(picture.colours, () if picture.hidden else picture.tiles),
        cardboard=picture.cardboard,
        hidden=picture.hidden,
    )


def revealed(picture: Picture) -> RevealedPicture:
    points = [Points(seat, points) for seat, points in picture.points.items()]
    return RevealedPicture(
        **asdict(gallery_picture(picture)),
        history=() if picture.hidden else picture.history,
        from_deck=picture.from_deck,
        guesses=[] if picture.listening else _guesses(picture),
        spoken=[
            SpokenGuess(seat, seat in picture.right if picture.shown else None)
            for seat in picture.speakers
        ],
        points=points if picture.shown else None,
        audience=AudienceGuesses(
            guessed=len(picture.audience_guesses),
            right=len(picture.audience_points) if picture.shown else None,
        ),
    )


def _guesses(picture: Picture) -> list[RevealedGuess]:
    group_of = {seat: group for group in picture.groups for seat in group}
    numbers: dict[tuple[int, ...], int] = {}
    guesses = []
    for seat, text in sorted(picture.guesses.items()):
        hidden = picture.hides_guess(seat)
        # In its group, a hidden guess could be read from its neighbour.
        group = (-1, seat) if hidden else group_of[seat]
        guesses.append(
            RevealedGuess(
                seat=seat,
                text=None if hidden else text,
                right=seat in picture.right if picture.shown else None,
                hidden=hidden,
                group=numbers.setdefault(group, len(numbers)),
                ruling=picture.rulings.get(seat),
            )
        )
    return guesses

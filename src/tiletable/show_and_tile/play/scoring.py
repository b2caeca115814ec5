"""Which guesses are right, and what they are worth."""

from collections.abc import Callable, Set

from tiletable.show_and_tile.cards import Word
from tiletable.show_and_tile.play.events import GuessesSorted, Scored
from tiletable.show_and_tile.play.state import Picture, State


def artist_points(word: Word, right_guesses: int) -> int:
    if right_guesses == 0:
        return 0
    return 3 if word.star else 2


def sort_guesses(picture: Picture, is_rude: Callable[[str], bool]) -> GuessesSorted:
    from tiletable.show_and_tile.matching import guess_key

    groups: dict[str, list[int]] = {}
    for seat, text in sorted(picture.guesses.items()):
        groups.setdefault(guess_key(text), []).append(seat)
    # A word picked from a list is the host's own, not the guesser's.
    rude = () if picture.choices else (s for s, text in picture.guesses.items() if is_rude(text))
    return GuessesSorted(picture.artist, tuple(map(tuple, groups.values())), tuple(sorted(rude)))


def judge(state: State) -> Scored:
    from tiletable.show_and_tile.matching import matches

    picture, language = state.on_stage, state.options.guess_language
    word, guesses = picture.secret, {**picture.guesses, **picture.audience_guesses}
    if picture.choices:
        good = {word.word}
    else:
        good = {
            text
            for text in set(guesses.values())
            if matches(text, word.word, aliases=word.aliases, language=language)
        }
    return _score(picture, {seat for seat, text in guesses.items() if text in good})


def overrule(picture: Picture, guesser: int, right: bool) -> Scored:
    """The verdict on a builder's guess also holds for those in the audience who wrote the same."""
    from tiletable.show_and_tile.matching import guess_key

    key = guess_key(picture.guesses[guesser])
    alike = {
        guesser,
        *(s for s, text in picture.audience_guesses.items() if guess_key(text) == key),
    }
    return _score(picture, picture.right | alike if right else picture.right - alike)


def _score(picture: Picture, right: Set[int]) -> Scored:
    points = {seat: 1 for seat in right if seat in picture.guesses}
    if for_artist := artist_points(picture.secret, len(points)):
        points[picture.artist] = for_artist
    audience = [(seat, 1) for seat in right if seat in picture.audience_guesses]
    return Scored(tuple(sorted(right)), tuple(sorted(points.items())), tuple(sorted(audience)))

"""Which guesses are right, and what they are worth."""

from collections.abc import Callable, Mapping, Set
from functools import partial

from tiletable.show_and_tile.play.events import GuessesSorted, Scored
from tiletable.show_and_tile.play.state import Picture
from tiletable.words.matching import Matcher, guess_key, without_article


def sort_guesses(picture: Picture, is_rude: Callable[[str], bool]) -> GuessesSorted:
    groups = _groups(picture, picture.guesses).values()
    # A word picked from a list is the host's own, not the guesser's.
    rude = () if picture.choices else (s for s, text in picture.guesses.items() if is_rude(text))
    return GuessesSorted(picture.artist, tuple(map(tuple, groups)), tuple(sorted(rude)))


def judge(picture: Picture, matcher: Matcher) -> Scored:
    """Equal guesses share a verdict. The audience's guesses never change a builder's."""
    verdicts: dict[str, bool] = {}
    right: set[int] = set()
    for guesses in (picture.guesses, picture.audience_guesses):
        for key, seats in _groups(picture, guesses).items():
            if key not in verdicts:
                verdicts[key] = _is_right(picture, matcher, {guesses[seat] for seat in seats})
            right.update(seats if verdicts[key] else ())
    return score(picture, right)


def equal_guessers(picture: Picture, guesser: int) -> set[int]:
    """Everyone who wrote the same as this builder, who is among them."""
    guesses = {**picture.guesses, **picture.audience_guesses}
    return set(_groups(picture, guesses)[_key(picture, picture.guesses[guesser])])


def score(picture: Picture, right: Set[int]) -> Scored:
    """A right guess is worth a point. The artist scores if any builder was right."""
    points = {seat: 1 for seat in right if seat in picture.guesses or seat in picture.speakers}
    if points:
        points[picture.artist] = 3 if picture.secret.star else 2
    audience = [(seat, 1) for seat in right if seat in picture.audience_guesses]
    return Scored(tuple(sorted(right)), tuple(sorted(points.items())), tuple(sorted(audience)))


def _key(picture: Picture, text: str) -> str:
    return text if picture.choices else guess_key(text)


def _groups(picture: Picture, guesses: Mapping[int, str]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for seat, text in sorted(guesses.items()):
        groups.setdefault(_key(picture, text), []).append(seat)
    return groups


def _is_right(picture: Picture, matcher: Matcher, texts: Set[str]) -> bool:
    """A group of equal guesses is right if one of them is, as they may differ by a missed space.

    But "a corn" does not count for "acorn" once someone has written "corn".
    """
    word = picture.secret
    if picture.choices:
        return word.word in texts
    is_match = partial(matcher.matches, word=word.word, aliases=word.aliases)
    right = list(filter(is_match, texts))
    return len(right) == len(texts) or any(is_match(without_article(text)) for text in right)

"""Which guesses are right, and what they are worth."""

from collections.abc import Callable, Mapping, Set

from tiletable.show_and_tile.play.events import GuessesSorted, Scored
from tiletable.show_and_tile.play.state import Picture, State
from tiletable.words.deck import Word
from tiletable.words.matching import Matcher, guess_key


def artist_points(word: Word, right_guesses: int) -> int:
    if right_guesses == 0:
        return 0
    return 3 if word.star else 2


def sort_guesses(picture: Picture, is_rude: Callable[[str], bool]) -> GuessesSorted:
    groups = _groups(picture, picture.guesses).values()
    # A word picked from a list is the host's own, not the guesser's.
    rude = () if picture.choices else (s for s, text in picture.guesses.items() if is_rude(text))
    return GuessesSorted(picture.artist, tuple(map(tuple, groups)), tuple(sorted(rude)))


def judge(state: State, matcher: Matcher) -> Scored:
    """Equal guesses share a verdict. The audience's guesses never change a builder's."""
    picture, verdicts, right = state.current_picture, dict[str, bool](), set[int]()
    for guesses in (picture.guesses, picture.audience_guesses):
        for key, seats in _groups(picture, guesses).items():
            if key not in verdicts:
                verdicts[key] = _is_right(picture, matcher, {guesses[seat] for seat in seats})
            right.update(seats if verdicts[key] else ())
    return _score(picture, right)


def equal_guessers(picture: Picture, guesser: int) -> list[int]:
    """The builders who wrote the same as this one, who is among them."""
    return _groups(picture, picture.guesses)[_key(picture, picture.guesses[guesser])]


def overrule(picture: Picture, guesser: int, right: bool) -> Scored:
    """The verdict on a builder's guess holds for everyone who wrote the same."""
    groups = _groups(picture, {**picture.guesses, **picture.audience_guesses})
    alike = set(groups[_key(picture, picture.guesses[guesser])])
    return _score(picture, picture.right | alike if right else picture.right - alike)


def _key(picture: Picture, text: str) -> str:
    return text if picture.choices else guess_key(text)


def _groups(picture: Picture, guesses: Mapping[int, str]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for seat, text in sorted(guesses.items()):
        groups.setdefault(_key(picture, text), []).append(seat)
    return groups


def _is_right(picture: Picture, matcher: Matcher, texts: Set[str]) -> bool:
    """A group of equal guesses is right if one is the exact word, or if all match it.

    So "a corn" does not count for "acorn" once someone has written "corn".
    """
    word = picture.secret
    if picture.choices:
        return word.word in texts
    names = {name.casefold() for name in (word.word, *word.aliases)}
    return any(text.casefold() in names for text in texts) or all(
        matcher.matches(text, word.word, word.aliases) for text in texts
    )


def _score(picture: Picture, right: Set[int]) -> Scored:
    points = {seat: 1 for seat in right if seat in picture.guesses}
    if for_artist := artist_points(picture.secret, len(points)):
        points[picture.artist] = for_artist
    audience = [(seat, 1) for seat in right if seat in picture.audience_guesses]
    return Scored(tuple(sorted(right)), tuple(sorted(points.items())), tuple(sorted(audience)))

"""How long a quick reveal stays on a picture, and how long a whole game is likely to take."""

from math import ceil

from tiletable.show_and_tile.play.options import PublicOptions, guessing_time
from tiletable.show_and_tile.play.state import Picture

SECONDS_AFTER_A_RULING = 3

# What people are assumed to need, in seconds, where no timer stops them sooner.
_TO_CHOOSE = 20
_TO_BUILD = 180
_TO_GUESS_ONE = 15
_TO_REVIEW_ONE = 5
_TO_GUESS_ALOUD = 15
_TO_NAME_A_FAVOURITE = 40
# A reveal that people tap through takes this many times as long as a quick one.
_TAPPED_REVEAL = 2


def quick_seconds(picture: Picture) -> int:
    """The time for the picture's guesses, or once its word is shown, for that."""
    if not picture.shown:
        return _for_guesses(len(picture.groups))
    return _for_word(sum(picture.right.isdisjoint(group) for group in picture.groups))


def _for_guesses(different: int) -> int:
    return 3 + ceil(different / 2)


def _for_word(wrong: int) -> int:
    """Wrong guesses are read again, as one of them may deserve to be accepted."""
    return 3 + ceil(wrong / 3)


def estimate_minutes(
    options: PublicOptions, players: int, sharing: int = 1, speakers: int = 0
) -> int:
    """To the minute up to 20, and to five minutes above that.

    `sharing` is the most players on one device, and `speakers` how many guess aloud.
    """
    players = max(players, 2)
    different = ceil((players - 1) * 2 / 3)
    reveal = _for_guesses(different) + _for_word(different - 1)
    typing = _within(guessing_time(options.guess_seconds, players), _TO_GUESS_ONE * (players - 1))
    one_round = (
        sharing * _TO_CHOOSE
        + (1 if options.real_tiles else sharing) * _within(options.build_seconds, _TO_BUILD)
        + (typing if speakers < players else 0)
        + (players * _TO_GUESS_ALOUD if speakers else 0)
        + players * reveal * (1 if options.quick_reveal else _TAPPED_REVEAL)
        + (players * _TO_REVIEW_ONE if options.approve else 0)
    )
    minutes = (options.rounds * one_round + _TO_NAME_A_FAVOURITE) / 60
    return round(minutes) if minutes <= 20 else 5 * round(minutes / 5)


def _within(timer: int | None, needed: int) -> int:
    return needed if timer is None else min(timer, needed)

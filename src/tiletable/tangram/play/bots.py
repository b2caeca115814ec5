"""How a bot lays tiles, names a picture and keeps time.

Its seat's view needs `builders`, `bots`, `done` and `seconds_left`.
"""

from collections.abc import Collection, Iterator, Sequence

from msgspec import structs

from tiletable.game import Level, Observation, Party, PlannedAction
from tiletable.tangram.play.steps import Steps
from tiletable.tangram.tiles import Placement
from tiletable.words.deck import english

SECONDS_PER_TILE = 1.6
HURRIED_SECONDS = 0.3

# The odds of each of a bot's best words.
_ODDS = {"hard": (4, 1), "medium": (4, 4, 2), "easy": tuple(1 / place for place in range(1, 13))}

# An easy bot prefers these among the words that fit a picture.
_FUNNY_WORDS = """
    banana chicken dinosaur duck ghost monkey monster octopus penguin pig pizza robot snail sock
    toilet alien clown goat cheese
""".split()  # noqa: SIM905


def unfinished(
    state: Steps, party: Party, at: str, sitting_out: Collection[int] = ()
) -> dict[int, tuple[Level, str]]:
    """For `Bots.pending`: the bots among the builders that have not finished the step `at`."""
    bots = {seat: level for seat in state.builders if (level := party.seats[seat].bot)}
    # When the last person is done, the task gets a new name, and so a new and quicker plan.
    task = at + (".hurry" if set(state.builders) <= {*bots, *state.done, *sitting_out} else "")
    return {seat: (level, task) for seat, level in bots.items() if seat not in state.done}


def pace(
    observation: Observation, usual: float, steps: float, sitting_out: Collection[int] = ()
) -> float:
    """The wait before one of so many steps: quick if people are waiting, and always in time."""
    view = observation.view
    people = set(view.builders) - set(view.bots)
    wait = HURRIED_SECONDS if people and people <= {*view.done, *sitting_out} else usual
    if view.seconds_left is not None:
        wait = min(wait, 0.5 * view.seconds_left / steps)
    return wait * observation.rng.uniform(0.6, 1.4)


def lay(
    observation: Observation, tiles: Sequence[Placement], sitting_out: Collection[int] = ()
) -> Iterator[PlannedAction]:
    for placement in tiles:
        wait = pace(observation, SECONDS_PER_TILE, len(tiles) + 1, sitting_out)
        yield PlannedAction(wait, {"type": "place", **structs.asdict(placement)})


def pick_word(observation: Observation, ranked: Sequence[str], language: str) -> str:
    """The lower the bot's level, the further down the guesser's ranking its word may be."""
    odds = dict(zip(ranked, _ODDS[observation.level], strict=False))
    if observation.level == "easy":
        for word in odds:
            odds[word] *= 4 if english(word, language) in _FUNNY_WORDS else 1
    return observation.rng.choices([*odds], [*odds.values()])[0]

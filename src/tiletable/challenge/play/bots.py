"""Bots at a table. A plan is made from the seat's view and the public options, and nothing else."""

import zlib
from collections.abc import Iterator
from random import Random

from msgspec import structs, to_builtins

from tiletable.challenge.play.record import Task
from tiletable.challenge.play.solutions import is_among
from tiletable.challenge.play.state import State, at
from tiletable.challenge.play.views import StateView
from tiletable.game import Json, Level, Observation, Party, PlannedAction
from tiletable.tangram.artwork import Artwork
from tiletable.tangram.play.bots import lay, pace, unfinished
from tiletable.words.deck import deck_words

SECONDS_PER_TILE = {"easy": 16, "medium": 10, "hard": 6}
SECONDS_PER_VOTE = 2.5
# Tiles that a bot tries before it takes a hint. A table may have 40 bots.
SOLVER_BUDGET = 500

# How often a bot gives up an outline half way, and how often it votes without looking.
_GIVES_UP = {"easy": 0.35, "medium": 0.1, "hard": 0}
_WHIMS = {"easy": 0.5, "medium": 0.2, "hard": 0}


def pending(state: State, party: Party) -> dict[int, tuple[Level, str]]:
    return unfinished(state, party, at(state)) if state.step in ("build", "vote") else {}


def plan(observation: Observation) -> Iterator[PlannedAction]:
    view: StateView = observation.view
    if view.step == "vote":
        return _vote(observation)
    if view.outline:
        return _fill(observation, view.outline)
    return _picture(observation, view.word or "")


def _seed(observation: Observation, task: str) -> int:
    """Fixed for the round, so that a new plan (hurried, or after a restart) goes on alike."""
    return zlib.crc32(repr((observation.seat, observation.view.round, task)).encode())


def _fill(observation: Observation, outline: Task) -> Iterator[PlannedAction]:
    from tiletable.challenge.outlines.solver import solve

    laid = observation.view.mats[observation.seat].tiles
    tiles = solve(outline.rings, outline.pieces, observation.rng, laid, SOLVER_BUDGET) or ()
    gives_up = Random(_seed(observation, outline.name)).random() < _GIVES_UP[observation.level]
    missing = tiles[len(laid) : len(tiles) // 2 if gives_up else None]
    usual = SECONDS_PER_TILE[observation.level]
    for placement in missing:
        wait = pace(observation, usual, len(missing))
        yield PlannedAction(wait, {"type": "place", **structs.asdict(placement)})
    if gives_up:
        yield PlannedAction(pace(observation, 4 * usual, 2), {"type": "done"})
    elif not tiles:
        yield PlannedAction(pace(observation, usual / 2, len(outline.pieces)), _ask(observation))


def _ask(observation: Observation) -> Json:
    """A bot that finds no solution takes a hint and lays it. Its next plan tries again."""
    hints, laid = observation.view.hints, observation.view.mats[observation.seat].tiles
    if hints.tiles and not is_among(hints.tiles[-1], laid):
        return {"type": "arrange", "tiles": to_builtins(hints.tiles)}
    return {"type": "hint" if hints.ready else "done"}


def _picture(observation: Observation, word: str) -> Iterator[PlannedAction]:
    """A bot has no picture for a word that is not in the deck, and then only votes."""
    from tiletable.tangram.designs import build, can_build

    mat, language = observation.view.mats[observation.seat], observation.options.language
    if can_build(word, language):
        design = build(word, _seed(observation, word), colours=mat.colours, language=language)
        yield from lay(observation, design.tiles[len(mat.tiles) :])
    yield PlannedAction(pace(observation, 1, 15), {"type": "done"})


def _vote(observation: Observation) -> Iterator[PlannedAction]:
    view: StateView = observation.view
    language, rng = observation.options.language, observation.rng
    words = list(dict.fromkeys([view.word or "", *(word.word for word in deck_words(language))]))

    def unlikeness(picture: Artwork) -> tuple[int, float]:
        """How many other words the picture looks more like."""
        return observation.guesser.rank(picture, words, language).index(words[0]), rng.random()

    open_pairs = [ballot for ballot in view.pairs if ballot.choice is None]
    for ballot in open_pairs:
        if rng.random() < _WHIMS[observation.level]:
            choice = rng.randrange(2)
        else:
            choice = int(unlikeness(ballot.pictures[1]) < unlikeness(ballot.pictures[0]))
        wait = pace(observation, SECONDS_PER_VOTE, len(open_pairs) + 1)
        yield PlannedAction(wait, {"type": "vote", "pair": ballot.pair, "choice": choice})

"""Bots at a table. A plan is made from the seat's view and the table's words, and nothing else."""

import zlib
from collections.abc import Iterator

from msgspec import UNSET

from tiletable.game import Level, Observation, Party, PlannedAction
from tiletable.tangram.play.bots import lay, pace, pick_word, unfinished
from tiletable.telephone.play.phrases import with_twist
from tiletable.telephone.play.reading import subject_of
from tiletable.telephone.play.record import ChainLink
from tiletable.telephone.play.rules import MAX_TEXT_LENGTH
from tiletable.telephone.play.state import State, at
from tiletable.telephone.play.views import StateView
from tiletable.words.deck import deck_words
from tiletable.words.options import table_words

# How often a bot reads more into a picture than is there.
_TWIST_ODDS = {"easy": 0.5, "medium": 0.25, "hard": 0.1}
# When only bots play, so that the audience can vote.
_SECONDS_FOR_THE_AUDIENCE = 20


def pending(state: State, party: Party) -> dict[int, tuple[Level, str]]:
    acting = state.step in ("write", "build", "favourite")
    return unfinished(state, party, at(state)) if acting else {}


def plan(observation: Observation) -> Iterator[PlannedAction]:
    view: StateView = observation.view
    if view.step == "favourite":
        yield _name_favourite(observation)
        return
    if view.step == "build":
        yield from _build(observation)
    elif not view.text:
        text = _write(observation)[:MAX_TEXT_LENGTH]
        yield PlannedAction(pace(observation, 6, 2), {"type": "write", "text": text})
    yield PlannedAction(pace(observation, 1, 15), {"type": "done"})


def _write(observation: Observation) -> str:
    view, options, rng = observation.view, observation.options, observation.rng
    language, words = options.language, [entry.word for entry in table_words(options)]
    if view.prompt is None:
        # The guesser can prepare a custom list while people build.
        observation.guesser.prepare(words, language)
        return str(view.offers[-1])
    if view.prompt.artwork is UNSET:
        subject = subject_of(view.prompt.text, language)
        pairs = zip(deck_words(language), deck_words(), strict=True)
        entry = next(word for word, original in pairs if original.word == subject)
        return with_twist(rng.choice(entry.aliases or [entry.word]), options, rng)
    ranked = observation.guesser.rank(view.prompt.artwork, words, language)
    word = pick_word(observation, ranked, language)
    embellishes = rng.random() < _TWIST_ODDS[observation.level]
    return with_twist(word, options, rng) if embellishes else word


def _build(observation: Observation) -> Iterator[PlannedAction]:
    from tiletable.tangram.designs import build

    view = observation.view
    mat, phrase = view.mats[observation.seat], view.prompt.text
    # A fixed seed, so that a new plan (hurried, or after a restart) continues the same picture.
    seed = zlib.crc32(f"{observation.seat} {view.turn} {phrase}".encode())
    design = build(subject_of(phrase, observation.options.language), seed, colours=mat.colours)
    return lay(observation, design.tiles[len(mat.tiles) :])


def _name_favourite(observation: Observation) -> PlannedAction:
    view: StateView = observation.view

    def appeal(chain: list[ChainLink]) -> float:
        """A chain that went far astray, and that people had a hand in."""
        texts = {link.text for link in chain if link.text}
        by_people = sum(not (link.seat in view.bots or link.hidden or link.drawn) for link in chain)
        return len(texts) + by_people + observation.rng.uniform(0, 3)

    best = max(range(len(view.chains)), key=lambda index: appeal(view.chains[index]))
    usual = _SECONDS_FOR_THE_AUDIENCE if view.bots == list(view.builders) else 3
    return PlannedAction(pace(observation, usual, 1), {"type": "favourite", "chain": best})

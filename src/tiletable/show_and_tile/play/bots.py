"""Bots at a table. A plan is made from the seat's view and the public options, and nothing else."""

import zlib
from collections.abc import Iterator, Sequence

from msgspec import to_builtins

from tiletable.game import Level, Observation, Party, PlannedAction
from tiletable.show_and_tile.play.options import Options
from tiletable.show_and_tile.play.record import GalleryPicture
from tiletable.show_and_tile.play.state import State, at
from tiletable.show_and_tile.play.views import StateView
from tiletable.show_and_tile.play.waiting import SECONDS_FOR_THE_AUDIENCE
from tiletable.tangram.play.bots import lay, pace, pick_word, unfinished
from tiletable.words.deck import deck_words
from tiletable.words.options import table_words

SECONDS_PER_GUESS = 2.5


def pending(state: State, party: Party) -> dict[int, tuple[Level, str]]:
    bots = {seat: level for seat in state.builders if (level := party.seats[seat].bot)}
    if not bots or state.in_review or state.step == "over":
        return {}
    if state.step == "reveal":
        if state.quick_reveal or state.current_picture.waits_for_speakers:
            return {}
        return {seat: (level, at(state)) for seat, level in bots.items() if seat == state.revealing}
    return {
        seat: task
        for seat, task in unfinished(state, party, at(state), state.queued).items()
        if state.step != "favourite" or state.candidates(seat)
    }


def plan(observation: Observation) -> Iterator[PlannedAction]:
    plans = {
        "choose": _choose,
        "build": _build,
        "guess": _guess,
        "reveal": _present,
        "favourite": _name_favourite,
    }
    return plans[observation.view.step](observation)


def _choose(observation: Observation) -> Iterator[PlannedAction]:
    from tiletable.tangram.designs import can_build

    # The guesser can prepare a custom list while people build.
    observation.guesser.prepare(
        _public_words(observation.options, from_deck=False), observation.options.language
    )
    hand = [word for card in observation.view.cards for word in card]
    known = [word for word in hand if can_build(word.word, observation.options.language)]
    # A starred word is a free point for a bot, so only a hard one takes it by choice.
    words = [word for word in known if observation.level == "hard" or not word.star] or known
    wait = _pace(observation, 2, 1)
    if words:
        yield PlannedAction(wait, {"type": "choose", "word": observation.rng.choice(words).word})
    else:
        yield PlannedAction(wait, {"type": "draw_word"})


def _build(observation: Observation) -> Iterator[PlannedAction]:
    from tiletable.tangram.designs import build, can_build

    view, language = observation.view, observation.options.language
    mat = view.mats[observation.seat]
    # The host may have skipped the choice, and so dealt the bot a word that it does not know.
    if can_build(view.word, language):
        # A fixed seed, so that a new plan (hurried, or after a restart) continues the same picture.
        seed = zlib.crc32(repr((observation.seat, view.round, to_builtins(view.cards))).encode())
        design = build(view.word, seed, colours=mat.colours, language=language)
        yield from lay(observation, design.tiles[len(mat.tiles) :], view.queued)
    yield PlannedAction(_pace(observation, 1, 15), {"type": "done"})


def _guess(observation: Observation) -> Iterator[PlannedAction]:
    view, options = observation.view, observation.options
    artists = [
        artist
        for artist in view.pictures
        if artist != observation.seat
        and view.mats[artist].tiles
        and str(artist) not in view.guesses
    ]
    for artist in artists:
        words = view.choices.get(str(artist)) or _public_words(options, artist in view.from_deck)
        ranked = observation.guesser.rank(view.mats[artist], words, options.language)
        text = _pick(ranked, observation, artist)
        wait = _pace(observation, SECONDS_PER_GUESS, len(artists) + 1)
        yield PlannedAction(wait, {"type": "guess", "artist": artist, "text": text})
    # A step does not wait for the audience, so when only bots build they give it time.
    if view.audience.size and view.bots == list(view.builders):
        yield PlannedAction(_pace(observation, SECONDS_FOR_THE_AUDIENCE, 1.5), {"type": "done"})
    else:
        yield PlannedAction(_pace(observation, 1, 15), {"type": "done"})


def _public_words(options: Options, from_deck: bool) -> list[str]:
    words = deck_words(options.language) if from_deck else table_words(options)
    return list(dict.fromkeys(word.word for word in words))


def _pick(ranked: Sequence[str], observation: Observation, artist: int) -> str:
    view = observation.view
    # Bots take turns to say their best word for a person's picture, so that a plain one is named.
    its_turn = (view.bots.index(observation.seat) + artist + view.round) % 2
    if its_turn and artist not in view.bots:
        return ranked[0]
    return pick_word(observation, ranked, observation.options.language)


def _present(observation: Observation) -> Iterator[PlannedAction]:
    reveal = observation.view.reveal
    if reveal.word is None:
        # Time for the replay, and to read each different guess.
        groups = {guess.group for guess in reveal.guesses}
        yield PlannedAction(5 + 1.5 * len(groups), {"type": "next"})
        return
    yield PlannedAction(6, {"type": "next"})


def _name_favourite(observation: Observation) -> Iterator[PlannedAction]:
    view: StateView = observation.view

    def appeal(picture: GalleryPicture) -> tuple[bool, float]:
        """A person's picture before a bot's, and an elaborate one before a plain one."""
        effort = len(picture.artwork.tiles) + observation.rng.uniform(0, 8)
        return picture.artist not in view.bots, effort

    others = [p for p in view.gallery if p.artist != observation.seat and not p.hidden]
    best = max(others, key=appeal)
    action = {"type": "favourite", "round": best.round, "artist": best.artist}
    yield PlannedAction(_pace(observation, 3, 1), action)


def _pace(observation: Observation, usual: float, steps: float) -> float:
    return pace(observation, usual, steps, observation.view.queued)

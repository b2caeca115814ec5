"""Bots at a table. They know covered tiles only from the earlier views of their seat."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from tiletable.game import Level, Observation, Party, PlannedAction
from tiletable.shiho.bots import choose_move
from tiletable.shiho.history import History
from tiletable.shiho.play.consent import yet_to_agree
from tiletable.shiho.play.options import Options
from tiletable.shiho.play.state import State
from tiletable.shiho.play.views import StateView
from tiletable.shiho.position import Position

STAND_IN_LEVEL: Level = "medium"
PAUSE_SECONDS = (0.9, 1.8)
# With less than this in its bank, a bot neither pauses nor searches deeply.
RESERVE_SECONDS = 10
# A bot declines a draw until phase 2 has lasted this many rounds.
ROUNDS_BEFORE_A_DRAW = 5


class SeenBoard(Struct, frozen=True):
    """The stacks after so many moves, each as elements from the bottom up."""

    played: int
    stacks: dict[str, tuple[int, ...]]
    players_out: int = 0


def remember(past: tuple[SeenBoard, ...] | None, view: StateView) -> tuple[SeenBoard, ...]:
    """Rebuilds the stacks from the top tiles that the seat has seen.

    Earlier snapshots are kept because taking a move back restores covered tiles unseen.
    """
    past = past or (SeenBoard(0, {}),)
    played = view.played
    while past[-1].played > played:
        past = past[:-1]
    if past[-1].played == played:
        return past
    known = past[-1].stacks
    stacks = {}
    for square, top in view.board.items():
        is_second = view.second and top.dots in view.second.tiles.get(square, ())
        element = view.players.index(top.seat) + (len(view.players) if is_second else 0)
        stack = (*known.get(square, ())[: top.dots - 1], element)
        stacks[square] = known[square] if known.get(square) == stack else stack
    return (*past, SeenBoard(played, stacks, len(view.out)))


def pending(state: State, party: Party) -> dict[int, tuple[Level, str]]:
    if state.ending or not (state.stand_ins or state.draw_offer or party.seats[state.turn].bot):
        return {}
    # A stand-in only moves. It never answers for its person.
    answers = {seat: "draw" for seat in yet_to_agree(state, party) if party.seats[seat].bot}
    move = {state.turn: f"move {state.step}"}
    # With a bank, offers must not keep interrupting a bot whose time is running.
    tasks = answers | move if state.banks else move | answers
    found = {}
    for seat, task in tasks.items():
        level = STAND_IN_LEVEL if seat in state.stand_ins else party.seats[seat].bot
        if level:
            found[seat] = (level, task)
    return found


def plan(observation: Observation) -> list[PlannedAction]:
    view: StateView = observation.view
    seat = observation.seat
    position = recalled_position(observation)
    pause, level = observation.rng.uniform(*PAUSE_SECONDS), observation.level
    if view.seconds_left is not None:
        pause = min(pause, view.seconds_left / 3)
    spends_bank = bool(view.banks) and seat == view.turn
    if spends_bank:
        spare = max((view.seconds_left or 0) - RESERVE_SECONDS, 0)
        pause = min(pause, spare / 30)
        level = "medium" if level == "hard" and not spare else level

    if seat in view.draw_awaits and seat not in view.stand_ins:
        if _accepts_draw(position, view.players.index(seat)):
            return [PlannedAction(pause, {"type": "accept_draw"})]
        if not spends_bank:  # Otherwise its move declines.
            return [PlannedAction(pause, {"type": "decline_draw"})]
    move = choose_move(position, level, observation.rng)
    return [PlannedAction(pause, {"type": "move", "move": move})]


def recalled_position(observation: Observation) -> Position:
    view: StateView = observation.view
    options: Options = observation.options
    rules = options.rules(len(view.players))
    out = frozenset(map(view.players.index, view.out))

    def position_of(seen: SeenBoard, played: int, phase_two_moves: int | None = None) -> Position:
        element = played % rules.elements_in_play
        return Position.from_stacks(rules, seen.stacks, element, phase_two_moves, out)

    past: tuple[SeenBoard, ...] = observation.memory
    history = History()
    for before, seen in pairwise((SeenBoard(-1, {}), *past)) if rules.repetition else ():
        # No position repeats one from before somebody went out.
        if seen.players_out == len(out):
            # Forced passes come in the same view as the move before them.
            for played in range(before.played + 1, min(seen.played + 1, view.played)):
                history = history.add(position_of(seen, played).key)
    lasted = None if view.phase_two_at is None else view.played - view.phase_two_at
    return replace(position_of(past[-1], view.played, lasted), history=history)


def _accepts_draw(position: Position, player: int) -> bool:
    if (position.phase_two_moves or 0) < ROUNDS_BEFORE_A_DRAW * position.rules.players:
        return False
    return all(position.play(move).winner != player for move in position.legal_moves())

"""What a seat sees of a game, as a whole and as a patch. Every player is named by seat."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import UNSET, Struct, UnsetType

from tiletable.game import Change, Changes, Event, Party, doc
from tiletable.shiho.play import events
from tiletable.shiho.play.advice import Advice, advice
from tiletable.shiho.play.consent import plays_only_bots, yet_to_agree, yet_to_allow_undo
from tiletable.shiho.play.options import Options
from tiletable.shiho.play.record import Ending, Out, TimedOut, WinningLine
from tiletable.shiho.play.state import SKIPS, State


class TopTile(Struct):
    seat: int
    dots: Annotated[int, doc("Also the height of the stack.")]


class LastMove(Struct):
    """The last move that was not a pass. Each flag is either true or absent."""

    seat: int
    square: str
    took: Annotated[bool | UnsetType, doc("The tile was taken back to the hand.")] = UNSET
    late: Annotated[bool | UnsetType, doc("Time ran out, and the move was random.")] = UNSET
    by_bot: Annotated[bool | UnsetType, doc("A bot moved in place of a person.")] = UNSET


class Match(Struct):
    """The running score of a match, or of rematches."""

    game: Annotated[int, doc("This game's number in it, from 1.")]
    points: Annotated[dict[str, float], doc("By seat, with this game once it is over.")]
    winners: Annotated[list[int], doc("Who has the most points, once a match is over.")]


class Preview(Struct):
    size: int
    players: Annotated[Sequence[int], doc("Seats, in the order of their turns.")]
    turn: Annotated[int | None, doc("The seat to move.")]
    phase: Literal[1, 2]
    winner: int | None
    board: Annotated[dict[str, TopTile], doc("By square. Empty squares are left out.")]
    legal: Annotated[list[str], doc("The viewer's moves, on their turn.")]


class Lobby(Preview):
    recommended: Advice


class SecondElements(Struct):
    """With two elements each. What is not named here is of a player's first element."""

    to_move: bool
    hands: Annotated[dict[str, Sequence[int]], doc("As `hands`, which holds the first elements.")]
    tiles: Annotated[dict[str, list[int]], doc("By square: the dots of those that can be seen.")]


class StateView(Preview):
    hands: Annotated[dict[str, Sequence[int]], doc("By seat: the tiles held of 1, 2 and 3 dots.")]
    played: Annotated[int, doc("The number of moves so far, with passes.")]
    last: LastMove | None
    passed: Annotated[list[int], doc("The seats that had to pass since a tile last moved.")]
    phase_two_at: Annotated[int | None, doc("How many moves phase 1 had, once it is over.")]
    seconds_left: Annotated[float | None, doc("Until the player to move runs out of time.")]
    banks: Annotated[dict[str, float], doc("By seat: the seconds left when this turn began.")]
    unhurried: Annotated[bool, doc("Whether a move may take so long that nobody is missed.")]
    repeated: Annotated[bool, doc("Whether this position has stood before, if repetition draws.")]
    draw_offer: Annotated[Sequence[int], doc("Who has agreed to a draw; the first offered it.")]
    draw_awaits: Annotated[list[int], doc("Who has yet to answer the offer.")]
    declined_by: Annotated[int | None, doc("Who declined a draw since the last move.")]
    undo_request: Annotated[Sequence[int], doc("Who has agreed to an undo; the first asked.")]
    undo_awaits: Annotated[list[int], doc("Who has yet to answer that request.")]
    undo_declined_by: Annotated[int | None, doc("Who declined an undo since the last move.")]
    resigned: Sequence[int]
    timed_out: TimedOut
    out: Out
    dropped_out: Annotated[int | None, doc("Who last resigned or went out, until a tile moves.")]
    stand_ins: Annotated[Sequence[int], doc("The people whom a bot plays for.")]
    awaited: Annotated[Sequence[int], doc("The absent players whom the game waits for.")]
    awaited_seconds: Annotated[float | None, doc("Until a bot stands in for them, if one will.")]
    may_take_back: bool
    ending: Ending
    line: WinningLine
    match: Match
    second: SecondElements | UnsetType = UNSET
    stacks: Annotated[
        dict[str, list[int]] | UnsetType,
        doc("By square: seats from the bottom up. Only with open stacks, or once it is over."),
    ] = UNSET
    moves: Annotated[Sequence[str] | UnsetType, doc("Only once the game is over.")] = UNSET
    late_moves: Annotated[Sequence[int] | UnsetType, doc("Once over, as in the record.")] = UNSET
    bot_moves: Annotated[Sequence[int] | UnsetType, doc("Once over, as in the record.")] = UNSET


def preview(options: Options, party: Party) -> Lobby:
    return Lobby(
        options.size,
        party.in_role("player"),
        turn=None,
        phase=1,
        winner=None,
        board={},
        legal=[],
        recommended=advice(party),
    )


def view(state: State, party: Party, seat: int | None, now: float) -> StateView:
    position, players, ending = state.position, state.players, state.ending
    seat_of = players * state.options.elements
    stacks = {
        square: [seat_of[owner] for owner in stack] for square, stack in position.stacks().items()
    }
    stacks_open = ending is not None or state.options.open_stacks
    return StateView(
        size=state.options.size,
        players=players,
        turn=None if ending else state.turn,
        phase=1 if state.phase_two_at is None else 2,
        winner=ending.winner if ending else None,
        board={square: TopTile(stack[-1], len(stack)) for square, stack in stacks.items()},
        legal=state.legal if seat == state.turn else [],
        hands=dict(zip(map(str, players), position.hands, strict=False)),
        played=len(state.moves),
        last=_last(state),
        passed=_passed(state),
        phase_two_at=state.phase_two_at,
        seconds_left=_seconds_until(state.due, now),
        banks={str(player): round(seconds, 1) for player, seconds in state.banks.items()},
        unhurried=state.options.is_unhurried,
        repeated=state.repeated,
        draw_offer=state.draw_offer,
        draw_awaits=yet_to_agree(state, party),
        declined_by=state.declined_by,
        undo_request=state.undo_request,
        undo_awaits=yet_to_allow_undo(state, party),
        undo_declined_by=state.undo_declined_by,
        resigned=state.resigned,
        timed_out=state.timed_out,
        out=state.out,
        dropped_out=state.dropped_out,
        stand_ins=state.stand_ins,
        awaited=state.awaited.seats,
        awaited_seconds=_seconds_until(state.awaited.until, now),
        may_take_back=plays_only_bots(state, party, seat),
        ending=ending.reason if ending else None,
        line=ending.line if ending else (),
        match=_match(state),
        second=_second_elements(state, stacks_open) if state.options.elements > 1 else UNSET,
        stacks=stacks if stacks_open else UNSET,
        moves=state.moves if ending else UNSET,
        late_moves=state.late_moves if ending else UNSET,
        bot_moves=state.bot_moves if ending else UNSET,
    )


def changes(before: State, after: State, party: Party, event: Event) -> Changes | None:
    """Only for an ordinary move, where a diff would cost more than all the rest of the action."""
    if not isinstance(event, events.Moved) or not set(SKIPS).isdisjoint(after.moves[-2:]):
        return None
    if after.options.open_stacks or before.due is not None or _notices(before) != _notices(after):
        return None
    if after.options.elements > 1:
        return None
    square, position = event.move[-2:], after.position
    top = position.top(square)
    everyone: list[Change] = [
        (("turn",), after.turn),
        (("played",), len(after.moves)),
        (("legal",), []),
        (("hands", str(before.turn)), position.hands[before.position.turn]),
        (("last",), _last(after)),
        (("board", square), TopTile(after.players[top[0]], top[1]))
        if top
        else (("board", square),),
    ]
    return Changes(everyone, {after.turn: [(("legal",), after.legal)]})


def _notices(state: State) -> tuple[object, ...]:
    """What an ordinary move leaves as it is, but another may set or clear."""
    undo = state.undo_request, state.undo_declined_by
    return state.declined_by, state.dropped_out, state.repeated, undo


def _second_elements(state: State, stacks_open: bool) -> SecondElements:
    position, count = state.position, len(state.players)
    tiles = {}
    for square, stack in position.stacks().items():
        seen = range(1 if stacks_open else len(stack), len(stack) + 1)
        if dots := [level for level in seen if stack[level - 1] >= count]:
            tiles[square] = dots
    hands = dict(zip(map(str, state.players), position.hands[count:], strict=True))
    return SecondElements(position.element >= count, {**hands}, tiles)


def _seconds_until(then: float | None, now: float) -> float | None:
    return None if then is None else round(max(then - now, 0), 1)


def _match(state: State) -> Match:
    score = state.running_score
    return Match(
        game=state.score.games + 1,
        points={str(seat): points for seat, points in score.points.items()},
        winners=score.leaders if score.ends_match(state.options) else [],
    )


def _last(state: State) -> LastMove | None:
    number = _first_skip(state) - 1
    if number < 0:
        return None
    move = state.moves[number]
    return LastMove(
        seat=state.mover(number),
        square=move[-2:],
        took=move.startswith("^") or UNSET,
        late=number in state.late_moves[-1:] or UNSET,
        by_bot=number in state.bot_moves[-1:] or UNSET,
    )


def _passed(state: State) -> list[int]:
    seats = map(state.mover, range(_first_skip(state), len(state.moves)))
    return [seat for seat in seats if seat not in state.out]


def _first_skip(state: State) -> int:
    """The index after the last move of a tile."""
    first = len(state.moves)
    while first and state.moves[first - 1] in SKIPS:
        first -= 1
    return first

"""What a seat sees of a game, as a whole and as a patch. Every player is named by seat."""

from collections.abc import Sequence

from msgspec import to_builtins

from tiletable.game import Change, Changes, Event, Json, Party
from tiletable.shiho.notation import PASS, write_transcript
from tiletable.shiho.play import events
from tiletable.shiho.play.options import Options
from tiletable.shiho.play.rules import plays_only_bots, yet_to_agree
from tiletable.shiho.play.state import State


def preview(options: Options, party: Party) -> Json:
    empty: Json = {"turn": None, "phase": 1, "winner": None, "board": {}, "legal": []}
    return {"size": options.size, "players": party.in_role("player"), **empty}


def view(state: State, party: Party, seat: int | None, now: float) -> Json:
    position, players, ending = state.position, state.players, state.ending
    stacks = {
        square: [players[player] for player in stack] for square, stack in position.stacks().items()
    }
    shown = {
        "size": state.options.size,
        "players": list(players),
        "turn": None if ending else state.turn,
        "phase": 1 if state.phase_two_at is None else 2,
        "board": {square: {"seat": s[-1], "dots": len(s)} for square, s in stacks.items()},
        "hands": {str(s): list(hand) for s, hand in zip(players, position.hands, strict=True)},
        "legal": list(state.legal) if seat == state.turn else [],
        "played": len(state.moves),
        "last": _last(state),
        "passed": _passed(state),
        "phase_two_at": state.phase_two_at,
        "seconds_left": _seconds_until(state.due, now),
        "draw_offer": list(state.draw_offer),
        "draw_awaits": yet_to_agree(state, party),
        "declined_by": state.declined_by,
        "resigned": list(state.resigned),
        "stand_ins": list(state.stand_ins),
        "awaited": list(state.awaited.seats),
        "awaited_seconds": _seconds_until(state.awaited.until, now),
        "may_take_back": plays_only_bots(state, party, seat),
        **_outcome(ending),
    }
    if ending or state.options.open_stacks:
        shown["stacks"] = stacks
    if ending:
        shown["moves"] = list(state.moves)
    return shown


def changes(before: State, after: State, party: Party, event: Event) -> Changes | None:
    if after.awaited.seats:  # A patch would leave the countdown stale.
        return None
    match event:
        case events.Moved():
            mover: Sequence[Change] = ((("legal",), after.legal),)
            return Changes(_move_changes(before, after, event.move), {after.turn: mover})
        case events.ClockStarted():
            return Changes([(("seconds_left",), after.options.move_seconds)])
        case events.PhaseTwoBegan():
            return Changes([(("phase",), 2), (("phase_two_at",), event.played)])
    return None


def record(state: State, party: Party) -> Json:
    return {
        **to_builtins(state.options),
        "players": list(state.players),
        "moves": list(state.moves),
        "resigned": list(state.resigned),
        "text": write_transcript(state.position.rules, state.moves),
        **_outcome(state.ending),
    }


def _seconds_until(then: float | None, now: float) -> float | None:
    return None if then is None else round(max(then - now, 0), 1)


def _move_changes(before: State, after: State, move: str) -> list[Change]:
    changed: list[Change] = [
        (("turn",), after.turn),
        (("played",), len(after.moves)),
        (("legal",), []),
    ]
    if move == PASS or (before.moves and before.moves[-1] == PASS):
        changed.append((("passed",), _passed(after)))
    if before.declined_by is not None:
        changed.append((("declined_by",), None))
    if before.due is not None:
        changed.append((("seconds_left",), None))
    if move == PASS:
        return changed

    square, mover, position = move[-2:], before.position.turn, after.position
    seat = after.players[mover]
    changed.append((("hands", str(seat)), list(position.hands[mover])))
    changed.append((("last",), _described(after, seat, move)))
    if top := position.top(square):
        changed.append((("board", square), {"seat": after.players[top[0]], "dots": top[1]}))
    else:
        changed.append((("board", square),))
    if after.options.open_stacks:
        stack = [after.players[player] for player in position.stacks().get(square, ())]
        changed.append((("stacks", square), stack) if stack else (("stacks", square),))
    return changed


def _last(state: State) -> Json | None:
    number = len(state.moves) - len(_passed(state)) - 1
    if number < 0:
        return None
    return _described(state, state.players[number % len(state.players)], state.moves[number])


def _described(state: State, seat: int, move: str) -> Json:
    last: Json = {"seat": seat, "square": move[-2:]}
    if move[0] == "^":
        last["took"] = True
    if state.late:
        last["late"] = True
    if state.by_bot:
        last["by_bot"] = True
    return last


def _passed(state: State) -> list[int]:
    """The seats that had to pass since a tile last moved."""
    first = len(state.moves)
    while first and state.moves[first - 1] == PASS:
        first -= 1
    return [state.players[n % len(state.players)] for n in range(first, len(state.moves))]


def _outcome(ending: events.Ended | None) -> Json:
    if ending is None:
        return {"winner": None, "ending": None, "line": []}
    return {"winner": ending.winner, "ending": ending.reason, "line": list(ending.line)}

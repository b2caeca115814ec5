"""Opening a table, choosing options, and going from one game to the next."""

from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from tiletable.game import Event, Game
from tiletable.refusal import Malformed, Refusal
from tiletable.table.events import Checkpoint, Games, OptionsChanged
from tiletable.table.options import to_stored
from tiletable.table.state import Metadata, Settings, Table

# No vowels, so no words; no letters that are mistaken for each other or for digits on a TV.
CODE_LETTERS = "BCDFGHJKMNPRSTWXZ"
CODE_LENGTH = 6


def new_code(rng: Random) -> str:
    return "".join(rng.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_gallery_key(rng: Random) -> str:
    return f"{rng.getrandbits(96):024x}"


def find_game(games: Games, name: str) -> Game[Any, Any]:
    if name not in games:
        raise Malformed("no_game", f"The game must be one of: {', '.join(games)}.")
    return games[name]


def opening(game: Game[Any, Any], options: Any, settings: Settings, rng: Random) -> Checkpoint:
    meta = Metadata(settings=settings, gallery=new_gallery_key(rng))
    return Checkpoint(game.name, to_stored(options), meta)


def change_options(table: Table, options: Any) -> list[Event]:
    if table.status != "lobby":
        raise Refusal("not_in_lobby", "Options are changed in the lobby.")
    before = to_stored(table.options)
    changed = {key: value for key, value in to_stored(options).items() if before[key] != value}
    return [OptionsChanged(changed)] if changed else []


def begin_game(table: Table) -> list[Event]:
    game, players = table.game, len(table.meta.party.in_role("player"))
    if players < game.min_players:
        raise Refusal("too_few_players", f"{game.title} needs {game.min_players} players or more.")
    if players > game.max_players:
        raise Refusal("too_many_players", f"{game.title} has room for {game.max_players} players.")
    if game.bots is None and any(seat.bot and not seat.left for seat in table.meta.party.seats):
        raise Refusal("no_bots", f"{game.title} has no bots. Remove those at the table.")
    meta = replace(_metadata_after_game(table), games_begun=table.meta.games_begun + 1)
    return [Checkpoint(game.name, to_stored(table.options), meta, playing=True)]


def return_to_lobby(table: Table, game: Game[Any, Any]) -> list[Event]:
    if table.status == "lobby" and game is table.game:
        return []
    meta = _metadata_after_game(table)
    others = meta.other_options | {table.game.name: to_stored(table.options)}
    options = others.pop(game.name, None) or to_stored(game.options())
    return [Checkpoint(game.name, options, replace(meta, other_options=others))]


def _metadata_after_game(table: Table) -> Metadata:
    if table.state is None:
        return table.meta
    carry_over = msgspec.to_builtins(table.game.carry_over(table.state))
    return replace(
        table.meta,
        finished=tuple(f if f.end else replace(f, end=table.version) for f in table.finished),
        # Through JSON, so that it is the same now as when it is read back from the log.
        carry_overs=table.meta.carry_overs
        | {table.game.name: msgspec.json.decode(msgspec.json.encode(carry_over))},
    )

"""Opening a table, choosing options, and going from one game to the next."""

from collections.abc import Collection
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from tiletable.game import Event, Game, Json
from tiletable.refusal import Malformed, Refusal
from tiletable.table.events import Checkpoint, Games, OptionsChanged
from tiletable.table.options import blob_texts, merged, to_stored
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


def change_options(table: Table, options: Any, chosen: Collection[str] = ()) -> list[Event]:
    if table.status != "lobby":
        raise Refusal("not_in_lobby", "Options are changed in the lobby.")
    before = to_stored(table.options)
    options = table.game.fit_options(options, table.meta.party, {n: before[n] for n in chosen})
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
    options = game.fit_options(table.options, meta.party, {})
    return [Checkpoint(game.name, to_stored(options), meta, playing=True)]


def initial_options(game: Game[Any, Any], changes: Json) -> Any:
    """For a game that is new to a table. A blob is refused, as it is too slow to parse here."""
    if blobs := blob_texts(game.options, changes):
        raise Malformed("bad_options", f"Set {', '.join(blobs)} with the action `options`.")
    return merged(game.options(), changes, "options")


def shared_options(table: Table, games: Games, game: Game[Any, Any]) -> Json:
    """The game's shared options, each as it was in the table's latest game that shares it."""
    return {
        option: stored[option]
        for name, stored in _options_by_game(table).items()
        for option in games[name].shared_options
        if option in game.shared_options and option in stored
    }


def return_to_lobby(
    table: Table, game: Game[Any, Any], initial: Any = None, carried: Json | None = None
) -> list[Event]:
    if table.status == "lobby" and game is table.game:
        return []
    meta = _metadata_after_game(table)
    others = _options_by_game(table)
    options = others.pop(game.name, None) or to_stored(initial or game.options())
    return [Checkpoint(game.name, options | (carried or {}), replace(meta, other_options=others))]


def _options_by_game(table: Table) -> dict[str, Json]:
    """In the order in which the table last had each game."""
    return table.meta.other_options | {table.game.name: to_stored(table.options)}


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

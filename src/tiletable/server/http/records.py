"""The routes of finished games: records, galleries and moderation."""

import re
from collections.abc import Sequence
from functools import partial

from aiohttp import web
from msgspec import Struct

from tiletable.game import Action, Context, Event
from tiletable.refusal import Forbidden, NotFound, Refusal
from tiletable.server import limits
from tiletable.server.http.auth import TABLES, authorize, check_owner, rate_limit
from tiletable.server.http.requests import ApiRoutes, raw_body, while_awaited
from tiletable.server.live.room import wait_for
from tiletable.server.parsing import parse
from tiletable.server.tokens import Caller
from tiletable.table import records
from tiletable.table.records import GameRecord
from tiletable.table.replay import decoder
from tiletable.table.state import Finished, Table
from tiletable.table.views import FinishedGame

routes = ApiRoutes()
_GALLERY_KEY = re.compile("[0-9a-f]{24}")


class Gallery(Struct):
    games: list[FinishedGame]


@routes.endpoint("GET", "/api/tables/{code}/record")
async def last_record(request: web.Request) -> GameRecord:
    """The whole of the last finished game."""
    live, _ = await authorize(request)
    table = live.room.table
    if not table.finished:
        raise Refusal("no_record", "No game has been finished at this table yet.")
    rate_limit(request, limits.SERVICES)
    return await _record(request, table, table.finished[-1])


@routes.endpoint("GET", "/api/tables/{code}/games")
async def list_games(request: web.Request) -> Gallery:
    """The finished games that the caller may see: all if it has the gallery, else the last."""
    live, caller = await authorize(request)
    return _listed(_games_for(live.room.table, caller))


@routes.endpoint("GET", "/api/tables/{code}/games/{number}")
async def game_record(request: web.Request) -> GameRecord:
    """The record of one of those games. The owner needs no gallery for it."""
    live, caller = await authorize(request)
    table = live.room.table
    game = _finished_game(request, table)
    if game not in _games_for(table, caller):
        raise Forbidden("seats_only", "Earlier games need a seat, and a gallery that is open.")
    rate_limit(request, limits.SERVICES)
    return await _record(request, table, game)


@routes.endpoint(
    "POST", "/api/tables/{code}/games/{number}/actions", game_actions=lambda game: game.moderation
)
async def moderate(request: web.Request) -> GameRecord:
    """The owner hides something in a finished game, and gets its record."""
    live, caller = await authorize(request)
    tables, room = request.app[TABLES], live.room
    owner = check_owner(room.table, caller)
    rate_limit(request, limits.SERVICES)
    finished = _finished_game(request, room.table)
    ended = await tables.at_end_of(room.table, finished)
    if not ended.game.moderation:
        raise Refusal("nothing_to_hide", f"A game of {ended.game.title} has nothing to hide.")
    body = await raw_body(request, limits.MAX_MESSAGE_BYTES)
    action: Action = parse(decoder(ended.game.moderation), body)

    def decide(table: Table, context: Context) -> Sequence[Event]:
        check_owner(table, caller)  # The owner may have changed during the awaits above.
        if table.start == ended.start:  # The game is still on the table's screens.
            return table.game.decide(table.state, context, owner, action)
        return records.moderate(ended, owner, action, context.rng)

    await wait_for(partial(live.act, caller, action, decide=decide))
    # Hiding changes the current game's own state, but for an earlier game only the metadata.
    if finished.end is None:
        ended = await tables.at_end_of(room.table, _finished_game(request, room.table))
    return records.record(ended, room.table.meta)


@routes.endpoint("GET", "/api/galleries/{key}")
async def list_gallery(request: web.Request) -> Gallery:
    """The finished games of a table, by its gallery's key."""
    return _listed((await _gallery_table(request)).finished)


@routes.endpoint("GET", "/api/galleries/{key}/{number}")
async def gallery_record(request: web.Request) -> GameRecord:
    """The record of one game in a gallery."""
    table = await _gallery_table(request)
    return await _record(request, table, _finished_game(request, table))


def _games_for(table: Table, caller: Caller) -> Sequence[Finished]:
    """Anyone with the code can watch or sit down, so it opens no more than the gallery does."""
    trusted = table.meta.gallery is not None or caller.seat == table.meta.owner
    return table.finished if caller.seat is not None and trusted else table.finished[-1:]


def _listed(games: Sequence[Finished]) -> Gallery:
    return Gallery([FinishedGame(each.number, each.game) for each in games])


async def _record(request: web.Request, table: Table, game: Finished) -> GameRecord:
    ended = await while_awaited(request, request.app[TABLES].at_end_of(table, game))
    return records.record(ended, table.meta)


def _finished_game(request: web.Request, table: Table) -> Finished:
    for game in table.finished:
        if str(game.number) == request.match_info["number"]:
            return game
    raise NotFound("no_record", "No such game has been finished at this table.")


async def _gallery_table(request: web.Request) -> Table:
    tables, key = request.app[TABLES], request.match_info["key"]
    rate_limit(request, limits.SERVICES)
    code = await tables.node.log.find_gallery(key) if _GALLERY_KEY.fullmatch(key) else None
    if code is None:
        raise NotFound("no_gallery", "This gallery does not exist, or its link was revoked.")
    return (await tables.find(code)).room.table

"""From a code and a token to a table and a caller, at a pace too slow to guess codes."""

from ipaddress import ip_address, ip_network

from aiohttp import web

from tiletable.refusal import NotFound, UnknownToken
from tiletable.server.config import Config
from tiletable.server.limits import WRONG_CODES
from tiletable.server.live.live_table import LiveTable
from tiletable.server.live.tables import Tables
from tiletable.server.tokens import Caller, identify

TABLES = web.AppKey("tables", Tables)


def address_of(request: web.Request) -> str:
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
    return client_address(request.app[TABLES].node.config, request.remote or "", forwarded)


def client_address(config: Config, peer: str, forwarded: str) -> str:
    """The nearest address that is not one of our proxies. Anything before it may be made up."""
    found = peer
    for hop in (peer, *reversed(forwarded.split(","))):
        try:
            address = ip_address(hop.strip())
        except ValueError:
            break
        address = getattr(address, "ipv4_mapped", None) or address
        # One home has a whole /64.
        found = str(address if address.version == 4 else ip_network((address.packed, 64), False))
        if not any(address in proxy for proxy in config.trusted_proxies):
            break
    return found


async def admit(
    tables: Tables, address: str, code: str, token: str | None, *, screen: bool = False
) -> tuple[LiveTable, Caller]:
    """Once an address has tried too many codes, only a seat's token gets any answer but 429."""
    limiter = tables.node.limiter
    if token is None:
        limiter.check(WRONG_CODES, address)
    try:
        live = await tables.find(code)
    except NotFound:
        limiter.spend(WRONG_CODES, address)
        raise
    if token is None:  # Other guesses, sent at the same time, may have failed meanwhile.
        limiter.check(WRONG_CODES, address)
    try:
        return live, identify(live.room.table, token, screen=screen)
    except UnknownToken:
        limiter.check(WRONG_CODES, address)
        raise

"""`tiletable serve`."""

import math
import unicodedata
from argparse import ArgumentTypeError, Namespace
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from tiletable.console import (
    Commands,
    add_database,
    add_setting,
    add_switch,
    read_word_file,
    vision_model,
)
from tiletable.server.config import Config


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="start a party (the default)")
    add_setting(parser, "--host", "H", "the address to listen on", "0.0.0.0")
    add_setting(parser, "--port", "P", "the port to listen on", "8000", _port)
    add_database(parser)
    add_setting(parser, "--public-url", "URL", "the address that guests use", parse=_url)
    add_setting(parser, "--host-password", "P", "needed to open a table", parse=_password)
    add_setting(parser, "--admin-password", "P", "opens the page /admin", parse=_password)
    add_switch(parser, "--no-browser", "do not open a browser")
    add_switch(parser, "--no-rate-limit", "let clients go as fast as they like")
    proxies = "addresses or networks, with commas, whose X-Forwarded-For is believed"
    add_setting(parser, "--trusted-proxies", "ADDRESSES", proxies, parse=_networks)
    add_setting(parser, "--blocked-words", "FILE", "more words for the family filter", parse=Path)
    add_setting(parser, "--absent-seconds", "S", "silence until a seat is absent", "60", _positive)
    kept = "how long an unused table with {} finished game is kept"
    add_setting(parser, "--keep-unfinished-days", "DAYS", kept.format("no"), "30", _days)
    add_setting(parser, "--keep-finished-days", "DAYS", kept.format("a"), "forever", _days)
    quota = "how much all tables together may hold, or none"
    add_setting(parser, "--quota-mb", "MB", quota, "10000", _megabytes)
    parser.set_defaults(run=_serve)


def _serve(args: Namespace) -> None:
    import logging

    from tiletable.cli.announce import announce
    from tiletable.server.run import serve

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tiletable").setLevel(logging.INFO)
    config = Config(
        host=args.host,
        port=args.port,
        database=args.database,
        public_url=args.public_url,
        host_password=args.host_password,
        admin_password=args.admin_password,
        rate_limit=not args.no_rate_limit,
        trusted_proxies=args.trusted_proxies or (),
        blocked_words=_blocked_words(args.blocked_words),
        absent_seconds=args.absent_seconds,
        keep_unfinished_days=args.keep_unfinished_days,
        keep_finished_days=args.keep_finished_days,
        quota_bytes=args.quota_mb,
        vision_model=vision_model(),
    )
    serve(config, on_ready=lambda bound: announce(bound, browse=not args.no_browser))


def _blocked_words(path: Path | None) -> tuple[str, ...]:
    if path is None:
        return ()
    names = (name for word in read_word_file(path).words for name in (word.word, *word.aliases))
    return tuple(part for name in names for part in name.split("/"))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"a port is a number up to 65535, not {text!r}")
    return int(text)


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ArgumentTypeError(f"expected a URL like https://example.org/play, not {text!r}")
    return text.rstrip("/") + "/"


def _password(text: str) -> str:
    if not text.strip():  # Such as an unset shell variable, which must not leave the server open.
        raise ArgumentTypeError("the password is empty; to have none, leave it out")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ArgumentTypeError("the password has a character that cannot be typed")
    return text


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(part, strict=False) for part in text.replace(",", " ").split())
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _positive(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ArgumentTypeError(f"expected a number above 0, not {text!r}")
    return number


def _megabytes(text: str) -> int | None:
    """In bytes."""
    return None if text == "none" else math.ceil(min(_positive(text), 1e12) * 1_000_000)


def _days(text: str) -> float | None:
    return None if text == "forever" else _positive(text)

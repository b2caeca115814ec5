"""`tiletable serve`."""

import argparse
import logging
import math
import os
import sys
import threading
import webbrowser
from argparse import ArgumentTypeError
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from tiletable.cli.flags import Commands, add_database, add_setting, add_switch
from tiletable.server.config import Config


def register(commands: Commands) -> None:
    parser = commands.add_parser("serve", help="start a party (the default)")
    add_setting(parser, "--host", "H", "the address to listen on", "0.0.0.0")
    add_setting(parser, "--port", "P", "the port to listen on", "8000", _port)
    add_database(parser)
    add_setting(parser, "--public-url", "URL", "the address that guests use", read=_url)
    add_switch(parser, "--no-browser", "do not open a browser")
    add_switch(parser, "--no-rate-limit", "let clients go as fast as they like")
    add_setting(
        parser,
        "--trusted-proxies",
        "ADDRESSES",
        "addresses or networks, with commas, whose X-Forwarded-For is believed",
        read=_networks,
    )
    add_setting(parser, "--blocked-words", "FILE", "more words for the family filter", read=Path)
    add_setting(parser, "--absent-seconds", "S", "silence until a seat is absent", "60", _amount)
    for kind, default in (("unfinished", "30"), ("finished", "forever")):
        having = "a" if kind == "finished" else "no"
        explanation = f"how long an unused table with {having} finished game is kept"
        add_setting(parser, f"--keep-{kind}-days", "DAYS", explanation, default, _days)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tiletable.server.run import serve
    from tiletable.tangram.guessing import warm_up

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tiletable").setLevel(logging.INFO)
    config = Config(
        host=arguments.host,
        port=arguments.port,
        database=arguments.database,
        public_url=arguments.public_url,
        rate_limit=not arguments.no_rate_limit,
        trusted_proxies=arguments.trusted_proxies or (),
        blocked_words=_blocked_words(arguments.blocked_words),
        absent_seconds=arguments.absent_seconds,
        keep_unfinished_days=arguments.keep_unfinished_days,
        keep_finished_days=arguments.keep_finished_days,
    )

    def on_ready(bound: Config) -> None:
        _welcome(bound, browse=not arguments.no_browser)
        warm_up()

    serve(config, on_ready)


def _welcome(config: Config, *, browse: bool) -> None:
    import segno

    from tiletable.server.addresses import base_urls, listens_everywhere, url

    here = url("localhost" if listens_everywhere(config.host) else config.host, config.port)
    reachable = base_urls(config)
    if reachable:
        print(f"Tiletable is ready. On your phones, open {reachable[0]}\n")
        segno.make_qr(reachable[0]).terminal(border=2, compact=True)
        if reachable[1:]:
            print(f"\nIf that does not work, try {' or '.join(reachable[1:])}")
    else:
        print("Tiletable is ready, but only this computer can reach it: it is on no network,")
        print("or --host keeps it to itself.")
    print(f"\nOn this computer: {here}\nPress Ctrl+C to stop. Every move is saved.", flush=True)
    # Without a desktop, `webbrowser` would start a text browser in this terminal.
    desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}
    if browse and desktop:
        threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()


def _blocked_words(path: Path | None) -> tuple[str, ...]:
    if path is None:
        return ()
    from tiletable.cli.words import read_word_file

    return tuple(text for w in read_word_file(path).words for text in (w.word, *w.aliases))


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


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(part, strict=False) for part in text.replace(",", " ").split())
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _amount(text: str) -> float:
    try:
        amount = float(text)
    except ValueError:
        amount = math.nan
    if not 0 < amount < math.inf:
        raise ArgumentTypeError(f"expected a number above 0, not {text!r}")
    return amount


def _days(text: str) -> float | None:
    return None if text == "forever" else _amount(text)

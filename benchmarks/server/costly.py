"""Costly things that one party may do. Each function prepares one, and returns what does it."""

import http.client
import json
import random
import string
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from wordfreq import top_n_list

from benchmarks.server.crowds import crowd, crowd_of_sockets, many_tables
from tests.games import choose_words, tile
from tests.running import Seat, Server
from tests.sockets import socket_of
from tiletable.server import limits
from tiletable.shiho.game import replay
from tiletable.shiho.rules import Rules

Deed = Callable[[], object]
_ids = count()


def together(work: Callable[[int], object], callers: int) -> None:
    with ThreadPoolExecutor(callers) as pool:
        list(pool.map(work, range(callers)))


def act_quickly(seat: Seat, actions: Iterable[dict]) -> None:
    """Over a socket, with hundreds of them unanswered at a time."""
    actions = list(actions)
    with socket_of(seat) as client:
        for first in range(0, len(actions), 200):
            some = actions[first : first + 200]
            for action in some:
                client.send({"id": f"quick {next(_ids)}"} | action)
            for _ in some:
                answer = client.until("ack", "error")
                assert answer["type"] == "ack", answer


def drops(number: int) -> list[dict]:
    return [{"type": "place"} | tile(n % 14, 1 + n % 8, 1 + n % 7) for n in range(number)]


def play_games(server: Server, games: int) -> Seat:
    """Games of Show & Tile for six, of one round and 300 drops. The table is left in its lobby."""
    host, *_ = seats = server.party("show-and-tile", 6, start=False, rounds=1)
    for _ in range(games):
        host.act("start")
        choose_words(seats)
        for seat in seats:
            act_quickly(seat, drops(50))
        while host.act("skip")["status"] != "over":
            pass
        host.act("lobby")
    return host


def long_table(server: Server) -> Seat:
    host, _ = seats = server.party("show-and-tile", build_seconds=None)
    choose_words(seats)
    act_quickly(host, drops(100_000))
    return host


def restart(server: Server) -> None:
    server.stop()
    server.start()


def largest_list(seed: int = 0) -> str:
    rng = random.Random(seed)
    names = ("".join(rng.choices(string.ascii_lowercase, k=7)) for _ in count())
    return "\n".join(" / ".join(next(names) for _ in range(10)) for _ in range(5000))


def long_game() -> dict:
    """The last legal move builds three towers, and then shuffles tiles for ever."""
    moves, (position,) = [], replay(Rules(draw_rounds=None), [])
    while len(moves) < 1000:
        moves.append(position.legal_moves()[-1])
        position = position.play(moves[-1])
    return {"draw_rounds": None, "moves": moves}


def idle(_: Server) -> Deed:
    """Nothing"""
    return lambda: time.sleep(5)


def gallery(server: Server) -> Deed:
    """30 people open game 1 of a gallery of 100, and then a game each"""
    path = f"/api/galleries/{play_games(server, 100).view()['gallery']}"
    restart(server)

    def browse() -> None:
        together(lambda _: server.call("GET", f"{path}/1"), 30)
        together(lambda n: server.call("GET", f"{path}/{n + 2}"), 30)

    return browse


def word_lists(server: Server) -> Deed:
    """Eight of the largest word lists are checked"""
    bodies = [json.dumps({"text": largest_list(seed)}).encode() for seed in range(8)]
    path = "/api/games/show-and-tile/words"
    return lambda: together(lambda n: server.call("POST", path, bodies[n]), 8)


def tables_with_lists(server: Server) -> Deed:
    """Eight tables are given such lists"""
    hosts = [(server.create("show-and-tile"), largest_list(seed)) for seed in range(8)]
    return lambda: together(lambda n: hosts[n][0].act("options", options={"words": hosts[n][1]}), 8)


def dictionaries(server: Server) -> Deed:
    """Games begin in four languages, and with a list in five others, so dictionaries load"""
    foreign = [w for each in ("it", "pt", "nl", "ru", "pl") for w in top_n_list(each, 900)[500:]]
    options = [{"language": each} for each in ("en", "de", "es", "fr")]
    options.append({"words": "\n".join(foreign)})
    return lambda: together(lambda n: server.party("show-and-tile", **options[n]), len(options))


def qr_codes(server: Server) -> Deed:
    """The allowed burst of the longest QR codes is drawn"""

    def draw(n: int) -> None:
        for each in range(limits.SERVICES.burst // 50):
            url = f"https://games.example/{n}/{each}/".ljust(300, "x")
            server.call("POST", "/api/qr.svg", {"url": url})

    return lambda: together(draw, 50)


def reviews(server: Server) -> Deed:
    """64 long Shiho reviews are asked for, and their callers hang up"""
    body = json.dumps(long_game())

    def ask_and_hang_up(_: int) -> None:
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=2)
        connection.request("POST", "/api/games/shiho/review", body)
        with suppress(TimeoutError):
            connection.getresponse()
        connection.close()

    return lambda: (together(ask_and_hang_up, 64), time.sleep(3))


def kits(server: Server) -> Deed:
    """Eight kits are printed"""
    return lambda: together(lambda _: server.call("POST", "/api/games/show-and-tile/kit", {}), 8)


def cold_load(server: Server) -> Deed:
    """A table of 100,000 actions loads cold"""
    host = long_table(server)
    restart(server)
    return host.view


def deletion(server: Server) -> Deed:
    """A table of 100,000 actions is deleted"""
    host = long_table(server)
    return lambda: server.call("DELETE", f"/api/tables/{host.code}", token=host.token)


def custom_lists(server: Server) -> Deed:
    """300 tables with lists of 1,000 words are viewed in turn"""
    words = top_n_list("en", 3000)[1000:]
    hosts = [server.create("show-and-tile", words="\n".join(words[n:][:1000])) for n in range(300)]
    return lambda: together(lambda n: [host.view() for host in hosts[n::10] * 5], 10)


def switching(server: Server) -> Deed:
    """A table with the largest list switches games 300 times"""
    host = server.create("show-and-tile", words=largest_list())
    games = [{"type": "lobby", "game": game} for game in ("shiho", "show-and-tile")]
    return lambda: act_quickly(host, games * 150)


def bots(server: Server) -> Deed:
    """Eleven bots build and guess among 5,000 words"""
    words = "\n".join(top_n_list("en", 5500)[500:])
    host = server.create("show-and-tile", words=words, build_seconds=3, guess_seconds=10)
    for _ in range(11):
        host.act("add_bot", level="hard")
    host.act("start")

    def play() -> None:
        choose_words([host])
        while host.state()["step"] != "reveal":
            time.sleep(0.5)

    return play


CASES = [
    idle,
    gallery,
    word_lists,
    tables_with_lists,
    dictionaries,
    qr_codes,
    reviews,
    kits,
    cold_load,
    deletion,
    custom_lists,
    switching,
    bots,
    many_tables,
    crowd,
    crowd_of_sockets,
]

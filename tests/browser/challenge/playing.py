"""Playing Challenge at a table, on a page or over the API."""

import msgspec
from playwright.sync_api import Page, expect

from tests.browser.challenge.alone import Solver
from tests.running import Seat, Server
from tiletable.challenge.outlines.book import book
from tiletable.tangram.tiles import TILE_SHAPES, Placement

UNTIMED = {"build_seconds": None, "vote_seconds": None}


def seat_class(server: Server, names: list[str], **options) -> tuple[Seat, list[Seat]]:
    """A teacher who does not play, and the pupils."""
    teacher = server.create("challenge", "Ms Lee", role="presenter", **UNTIMED | options)
    return teacher, [server.join(teacher.code, name) for name in names]


def solution(seat: Seat) -> list[dict]:
    """The book's, of this round's outline."""
    view = seat.view()
    rings = view["state"]["outline"]["rings"]
    puzzles = msgspec.json.decode(msgspec.json.encode(book(view["options"]["language"])))
    return next(puzzle["solution"] for puzzle in puzzles if puzzle["rings"] == rings)


def sign(seat: Seat) -> None:
    """Builds a picture of one tile, from which `signer` can tell whose it is."""
    seat.act("place", tile=0, x=5, y=5, turn=seat.number, flipped=False)


def signer(artwork: dict) -> int:
    return round(artwork["tiles"][0]["turn"])


def vote_for_the_lowest_seats(seat: Seat) -> None:
    for ballot in seat.state()["pairs"]:
        first, second = map(signer, ballot["pictures"])
        seat.act("vote", pair=ballot["pair"], choice=int(second < first))


def finish_by_touch(page: Page, seat: Seat) -> None:
    """Lays the last tile with a finger. That is the square if there is one, as it turns least."""
    *rest, last = sorted(solution(seat), key=lambda tile: TILE_SHAPES[tile["tile"]] == "square")
    seat.act("arrange", tiles=rest)
    expect(page.locator(".editor-mat .picture [data-tile]")).to_have_count(len(rest))
    Solver(page).place(Placement(**last))

"""Games of Challenge that are played to their end over the API."""

from tests.browser.show_and_tile.playing import CAT
from tests.challenge.play.driver import HALVES, OTHER_HALVES, SQUARE, lesson

UNTIMED = {"build_seconds": None, "vote_seconds": None}


def play_outlines_then_a_word(server, names, title="Two halves", word="cat"):
    """Game 1 has a square that three solve in two ways, and a cat that nobody solves.

    In game 2, everybody builds the word and votes for the picture with more tiles.
    """
    outlines = lesson(SQUARE | {"name": title}, {"id": "cat"})
    host = server.create("challenge", names[0], lesson=outlines, **UNTIMED)
    seats = [host, *(server.join(host.code, name) for name in names[1:])]
    host.act("start")
    seats[2].act("hint")
    for seat, tiles in zip(seats, (HALVES, OTHER_HALVES, HALVES), strict=False):
        seat.act("arrange", tiles=tiles)
    while host.view()["status"] == "playing":
        host.act("skip")

    host.act("lobby")
    host.act("options", options={"lesson": None, "task": "words", "rounds": 1, "words": word})
    host.act("start")
    for seat in seats:
        seat.act("arrange", tiles=CAT[: len(CAT) - seat.number])
    host.act("skip")
    for seat in seats:
        for ballot in seat.state()["pairs"]:
            first, second = (len(picture["tiles"]) for picture in ballot["pictures"])
            seat.act("vote", pair=ballot["pair"], choice=int(second > first))
    host.act("next")
    return seats

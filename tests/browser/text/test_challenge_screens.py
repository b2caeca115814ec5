"""No text is cut on Challenge's screens at a table."""

import pytest

from tests.browser.challenge.playing import seat_class, sign, solution, vote_for_the_lowest_seats
from tests.browser.text.reader import Reader
from tests.browser.text.test_screens import MENU, NAMES, longest_words, seat_party


@pytest.fixture(params=["en", "de", "es", "fr"])
def reader(request, devices, tmp_path):
    return Reader(devices, request.param, tmp_path)


def options_for(language):
    timers = {"build_seconds": 3600, "vote_seconds": 3600}
    words = {"language": language, "words": longest_words(language)[0]}
    return {"task": "mixed", "rounds": 2, **timers, **words}


def test_a_host_who_plays(server, reader):
    _, tv = both = reader.phone, reader.tv
    options = options_for(reader.language)
    host, second, *_ = seats = seat_party(server, "challenge", NAMES, approve=True, **options)
    tv.goto(f"t/{host.code}/screen")
    reader.sit(host)
    reader.read("lobby", ".lobby", *both)
    host.act("start")
    reader.read("outline", ".outline-actions")
    reader.read_dialog("challenge.help")
    second.act("help")
    reader.read_dialog(MENU, "challenge.board")
    tiles = solution(host)
    host.act("hint")
    reader.read("hint", "[data-tool=hint][aria-disabled=true]")
    host.act("arrange", tiles=tiles)
    reader.read("solved", ".racing [data-place]", *both)
    second.act("arrange", tiles=tiles)
    host.act("skip")
    reader.read("solutions", ".solution", *both)

    host.act("next")
    reader.read("word", "[data-round='2']", *both)
    for seat in seats:
        sign(seat)
    host.act("skip")
    reader.read("review", "[data-step=review]", *both)
    host.act("approve")
    reader.read("vote", "[data-step=vote]", *both)
    for seat in seats:
        vote_for_the_lowest_seats(seat)
    reader.read("best", ".winners", *both)
    host.act("next")
    reader.read("finale", ".podium", *both)
    reader.assert_whole()


@pytest.mark.parametrize("reader", ["fr"], indirect=True)
def test_forty_names(server, reader):
    """In the wordiest language alone, since it is the names that take the room."""
    _, tv = both = reader.phone, reader.tv
    names = [f"Marie-Lou Dumont {number}" for number in range(40)]
    teacher, pupils = seat_class(server, names, **options_for(reader.language))
    teacher.act("start")
    tiles = solution(teacher)
    for seat in pupils[10:]:
        seat.act("arrange", tiles=tiles)
    for seat in pupils[:10]:
        seat.act("help")
    tv.goto(f"t/{teacher.code}/screen")
    reader.sit(teacher)
    reader.read("board and race", ".desk, .seated", *both)
    teacher.act("skip")
    reader.read("solutions", ".solution", tv)
    teacher.act("next")
    for seat in pupils:
        sign(seat)
    teacher.act("skip")
    for seat in pupils[:10]:
        vote_for_the_lowest_seats(seat)
    teacher.act("skip")
    reader.read("best", ".winners", tv)
    teacher.act("next")
    reader.read("finale", ".podium", tv)
    reader.assert_whole()

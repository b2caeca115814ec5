import pytest


@pytest.fixture
def building(server):
    """Makes a table whose players have all chosen a word, and returns their seats."""

    def start(paused=False, **options):
        seats = server.party("show-and-tile", **{"build_seconds": None} | options)
        if paused:
            seats[0].act("pause")
        for seat in seats:
            seat.act("choose", word=seat.state()["cards"][0][0]["word"])
        return seats

    return start

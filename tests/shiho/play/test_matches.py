import pytest

from tests.shiho.play.tables import started


def score(table):
    match = table.state()["match"]
    return match["game"], list(match["points"].values()), match["winners"]


def test_a_match_keeps_the_score_names_its_winner_and_begins_again():
    table = started(games=2)
    table.act(0, "resign")
    assert score(table) == (1, [0, 1], [])
    assert table.act(0, "rematch")["state"]["turn"] == 1
    table.act(0, "offer_draw")
    table.act(1, "accept_draw")
    assert score(table) == (2, [0.5, 1.5], [1])
    assert table.replayed(table.table.start) == table.table
    table.act(0, "rematch")
    assert score(table) == (1, [0, 0], [])


def test_rematches_keep_a_score_with_no_end():
    table = started()
    for loser in (0, 1, 1):
        table.act(loser, "resign")
        table.act(0, "rematch")
    assert score(table) == (4, [2, 1], [])


def test_whoever_resigned_gets_nothing_from_a_draw():
    table = started(3)
    table.act(2, "resign")
    table.act(0, "offer_draw")
    table.act(1, "accept_draw")
    assert score(table) == (1, [0.5, 0.5, 0], [])


def test_a_game_that_is_broken_off_is_played_again():
    table = started(3, games=3)
    for seat in (0, 1):
        table.act(seat, "resign")
    table.act(0, "rematch")
    table.act(0, "lobby", game="show-and-tile")
    table.act(0, "lobby", game="shiho")
    assert table.act(0, "start")["state"]["players"] == [1, 2, 0]
    assert score(table) == (2, [0, 0, 1], [])


@pytest.mark.parametrize(
    "change", [{"type": "add_bot"}, {"type": "options", "options": {"size": 6}}]
)
def test_other_players_or_options_begin_a_new_match(change):
    table = started(games=3)
    table.act(0, "resign")
    table.act(0, "lobby")
    table.act(0, **change)
    table.act(0, "start")
    game, points, _ = score(table)
    assert (game, sum(points)) == (1, 0)

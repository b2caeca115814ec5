"""Logs are kept for ever. Add to stored_game.jsonl for a new event, and never change a line."""

from functools import reduce
from pathlib import Path

from tests.show_and_tile.play.driver import GameDriver
from tiletable.show_and_tile.play import GAME
from tiletable.table.replay import decoder


def test_a_stored_game_with_every_kind_of_event_still_means_the_same():
    lines = Path(__file__).with_name("stored_game.jsonl").read_bytes().splitlines()
    events = [decoder(GAME.events).decode(line) for line in lines]
    assert {type(event) for event in events} == set(GAME.events)
    game = GameDriver("PPPeA")
    game.state = reduce(GAME.apply, events, game.first)
    record = game.record()
    assert (record["scores"], record["winners"]) == ([3, 3, 0, 0, 0], [0, 1])
    assert record["audience"]["scores"] == [{"seat": 4, "score": 1}]
    first, second = record["rounds"][0]["pictures"]
    assert (first["word"], second["word"], second["cardboard"]) == ("syntax", "cat", True)
    assert [tile["tile"] for tile in first["artwork"]["tiles"]] == [12, 0]
    guesses = [(guess["text"], guess["right"]) for guess in first["guesses"]]
    assert guesses == [("zzz", True), (None, False)]
    assert second["spoken"] == [{"seat": 3, "right": False}]

"""What holds at every moment of any game, on games played at random."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from random import Random

import pytest

from tests.show_and_tile.play.driver import TILE, GameDriver, as_json
from tests.show_and_tile.play.secrets import with_other_secrets
from tiletable.show_and_tile.play import GAME
from tiletable.table.replay import decoder

SWITCHES = ("mix_deck", "hide_mats", "approve", "pick_words", "real_tiles", "quick_reveal")
USUAL = {
    "choose": ["choose"],
    "build": ["place", "place", "remove", "arrange", "done", "done", "undone", "use_cardboard"],
    "review": ["hide", "approve"],
    "guess": ["guess", "guess", "guess", "done", "undone"],
    "reveal": ["next", "next", "accept", "reject", "credit"],
    "favourite": ["favourite"],
}
ANY = [kind.__struct_config__.tag for kind in GAME.actions if kind.__struct_config__.tag != "end"]


def random_game(rng):
    options = {switch: rng.random() < 0.3 for switch in SWITCHES}
    words = rng.choice([None, None, "ant, bee*, cow / bull, doe, eel"])
    seats = rng.choice(["PP", "PPP", "TPPAA", "PPPPA", "111", "P11A", "1212P"])
    return GameDriver(seats, seed=rng.random(), rounds=2, words=words, **options)


def random_move(game, rng):
    """An action, often one that is refused; or else time passes, or somebody comes or goes."""
    seats = range(len(game.party.seats))
    seat, other, luck = rng.choice(seats), rng.choice(seats), rng.random()
    if luck < 0.005 and seat:
        return game.leave(seat, left=not game.party.seats[seat].left)
    if luck < 0.01:
        return game.join(rng.choice("PA"))
    if luck < 0.015:
        return game.change_seat(seat, device=rng.choice([None, 1]))
    if luck < 0.03:
        return game.away(*rng.sample(seats, rng.randrange(2)))
    if luck < 0.06 or game.party.seats[seat].left:
        return game.wait(40)
    tile = TILE | {"tile": rng.randrange(14), "x": rng.uniform(0, 10)}
    fields = tile | {
        "tiles": [tile, TILE],
        "word": rng.choice(game.hand(seat) or ["cat"]),
        "text": rng.choice([game.word(other) or "", "zzz", "poop", ""]),
        "artist": other,
        "guesser": rng.choice([*seats] if game.step == "reveal" else [*seats, None]),
        "round": rng.randint(1, 2),
        "cardboard": rng.random() < 0.3,
        "hidden": rng.random() < 0.5,
        "right": rng.random() < 0.7,
        "emoji": "👏",
    }
    kind = rng.choice(USUAL[game.step] if luck < 0.85 else ANY)
    if kind in ("accept", "reject", "credit"):
        fields["guesser"] = other
    before, length = game.state, len(game.log)
    if game.refusal(seat, kind, **fields):
        assert game.state is before
        assert len(game.log) == length
    return None


def patched(view, changes):
    view = as_json(view)
    for (*path, key), value in as_json(changes):
        reduce(getitem, path, view)[key] = value
    return view


@pytest.mark.parametrize("seed", range(30))
def test_random_games(seed):
    rng = Random(seed)
    game = random_game(rng)
    untouched = deepcopy(game.first)

    def check(before, event):
        state, party = game.state, game.party
        changes = GAME.changes(before, state, party, event)
        for seat in (None, *range(len(party.seats))):
            view = GAME.view(state, party, seat, 0)
            assert GAME.view(with_other_secrets(state, seat, party.host), party, seat, 0) == view
            if changes:
                own = [*changes.everyone, *changes.seats.get(seat, ())]
                assert patched(GAME.view(before, party, seat, 0), own) == as_json(view)
        assert GAME.record(with_other_secrets(state, None, 0), party) == GAME.record(state, party)

    game.on_event = check
    for _ in range(6000):
        if game.step == "over":
            break
        random_move(game, rng)
    assert game.step == "over"
    assert game.first == untouched
    assert reduce(GAME.apply, map(decoder(GAME.events).decode, game.log), untouched) == game.state
    record = game.record()
    points = [p for r in record["rounds"] for picture in r["pictures"] for p in picture["points"]]
    for seat, score in enumerate(record["scores"]):
        assert score == sum(entry["points"] for entry in points if entry["seat"] == seat)

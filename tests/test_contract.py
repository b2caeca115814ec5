"""What every game in the catalogue must hold to."""

import dataclasses
import json
import pickle
import re
from contextlib import suppress
from importlib.resources import files
from random import Random

import msgspec
import pytest

from tests.simulation.fuzzing import any_action, tag_of
from tests.simulation.scripts import SCRIPTS, package_of
from tests.tabletop import Tabletop, code_of
from tiletable.catalog import GAMES, PACKAGES
from tiletable.game import Action, Event, Observation, Signal
from tiletable.refusal import Refusal
from tiletable.server.http.openapi import game_types
from tiletable.server.ws.messages import Ping
from tiletable.table import records
from tiletable.table.actions import TABLE_ACTIONS
from tiletable.table.events import TABLE_EVENTS
from tiletable.table.replay import decoder
from tiletable.tangram.guessing import Guesser

PLAY_FILES = {"options", "actions", "events", "state", "rules", "apply", "views"}
MAX_STEPS = 3000
SEEDS = range(4)


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def subclasses(kind):
    return {found for child in kind.__subclasses__() for found in (child, *subclasses(child))}


def seat_players(game, seed):
    """A lobby with the fewest players or the most, and random options."""
    players = game.max_players if seed % 2 else game.min_players
    return Tabletop(game.name, players, seed=seed, **SCRIPTS[game.name].options(Random(seed)))


def take_a_step(top, rng):
    seat, fields = SCRIPTS[top.table.game.name].needed(top.table, rng)
    if seat is None:
        assert top.table.wake_at is not None, "the game cannot reach its end"
        top.wait(top.table.wake_at - top.clock + 0.001)
    else:
        top.act(seat, **fields, by_bot=True)


def try_any_action(top, rng):
    game, seats = top.table.game, range(len(top.table.meta.party.seats))
    kind = rng.choice([kind for kind in game.actions if not issubclass(kind, Signal)])
    fields = SCRIPTS[game.name].likely(top.table, rng) or any_action(kind, rng, {})
    with suppress(Refusal, msgspec.ValidationError):
        top.act(rng.choice(seats), **fields)


def play(top, seed, start="start"):
    """Plays a whole game, and yields after each version."""
    rng = Random(seed)
    top.act(0, start)
    for _ in range(MAX_STEPS):
        yield
        if top.table.status == "over":
            return
        step = try_any_action if rng.random() < 0.4 else take_a_step
        step(top, rng)
    pytest.fail("the game does not end")


def test_the_folder_has_the_standard_files(game):
    assert GAMES[game.name] is game
    assert PACKAGES[game.name] == f"tiletable.{package_of(game)}"
    folder = files(PACKAGES[game.name])
    # A small game is one file, play.py.
    if (folder / "play").is_dir():
        wanted = PLAY_FILES | {name for name in ("bots", "services") if getattr(game, name)}
        assert wanted <= {path.name.removesuffix(".py") for path in (folder / "play").iterdir()}
    texts = (json.loads(path.read_text("utf-8")) for path in folder.glob("text/en/*.json"))
    assert any(text.get("pitch") for text in texts)
    manifest = (folder / "web/manifest.js").read_text("utf-8")
    assert f'title: "{game.title}"' in manifest
    assert game.bots or not re.search(r"\bbots:", manifest), "the home card offers bots"


def test_tags_are_unique_and_not_the_tables(game):
    for kinds in ((Ping, *TABLE_ACTIONS, *game.actions), (*TABLE_EVENTS, *game.events)):
        tags = [tag_of(kind) for kind in kinds]
        assert [tag for tag in tags if tags.count(tag) > 1] == []
    # A tag that is left out is the class's name, so a rename would break old logs.
    assert [event for event in game.events if tag_of(event) == event.__name__] == []


@pytest.mark.parametrize(("base", "listed"), [(Event, "events"), (Action, "actions")])
def test_every_event_and_action_is_listed(game, base, listed):
    package = PACKAGES[game.name]
    own = {kind for kind in subclasses(base) if kind.__module__.startswith(f"{package}.")}
    shared = {kind for kind in subclasses(base) if kind.__module__.startswith("tiletable.tangram.")}
    assert own == set(getattr(game, listed)) - shared


def test_the_declaration_is_consistent(game):
    assert 1 <= game.min_players <= game.max_players
    assert set(game.moderation) <= set(game.actions)
    assert any(issubclass(kind, Signal) for kind in game.actions) == bool(game.on_signal)
    assert [kind for kind in game.actions if not kind.__doc__] == []
    with pytest.raises(Refusal, match="unknown field"):
        Tabletop(game.name, no_such_option=1)


@pytest.mark.parametrize("seed", SEEDS)
def test_options_and_events_are_read_back_as_they_were(game, seed):
    top = seat_players(game, seed)
    assert top.replayed() == top.table
    for start in ("start", "rematch"):
        for _ in play(top, seed, start):
            for event in (event for event in top.events if type(event) in game.events):
                assert decoder(game.events).decode(msgspec.json.encode(event)) == event
        assert top.replayed() == top.table
        assert top.replayed(top.table.start) == top.table


def test_all_chance_is_handed_in(game):
    logs = []
    for top in (seat_players(game, 1), seat_players(game, 1)):
        list(play(top, 1))
        logs.append(top.log)
    assert logs[0] == logs[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_views_and_records_are_as_declared_and_show_no_secret(game, seed):
    top, declared = seat_players(game, seed), game_types(game)
    options, party = top.table.options, top.table.meta.party
    assert isinstance(game.show_options(options), declared.options)
    assert top.view()["state"] == json.loads(msgspec.json.encode(game.preview(options, party)))
    for _ in play(top, seed):
        for seat in (None, 0, len(party.seats) - 1):
            state = game.view(top.table.state, party, seat, 0)
            assert isinstance(state, declared.state)
            assert msgspec.json.encode(state)
            SCRIPTS[game.name].check_secrets(top.table, seat, state)
    assert isinstance(records.record(top.table, top.table.meta), declared.record)
    assert top.record()["game"] == game.name


def leaving_state_alone(function):
    def checked(state, *arguments):
        before = pickle.loads(pickle.dumps(state))
        result = function(state, *arguments)
        assert state == before, f"{function.__name__} changed the state in place"
        return result

    return checked


@pytest.mark.parametrize("seed", SEEDS)
def test_no_state_is_changed_in_place(game, seed, monkeypatch):
    names = ("decide", "settle", "apply", "view")
    checked = {name: leaving_state_alone(getattr(game, name)) for name in names}
    monkeypatch.setitem(GAMES, game.name, dataclasses.replace(game, **checked))
    list(play(seat_players(game, seed), seed))


def test_without_bots_none_is_offered_added_or_dealt_in(game, monkeypatch):
    with_bots = next(other for other in GAMES.values() if other.bots and other is not game)
    monkeypatch.setitem(GAMES, game.name, dataclasses.replace(game, bots=None))
    top = Tabletop(with_bots.name, max(game.min_players - 1, 1))
    assert "add_bot" in top.act(0, "add_bot", level="easy")["host_actions"]
    assert "add_bot" not in top.act(0, "lobby", game=game.name)["host_actions"]
    assert code_of(top.act, 0, "add_bot", level="easy") == "no_bots"
    assert code_of(top.act, 0, "start") == "no_bots"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.bots])
def test_bots_play_a_whole_game_and_are_never_refused(name, level):
    game, rng, guesser = GAMES[name], Random(level), Guesser()
    top, memories = Tabletop(name, **SCRIPTS[name].options(rng)), {}
    top.join("Host", "presenter")
    for _ in range(game.min_players):
        top.act(0, "add_bot", level=level)
    party = top.table.meta.party

    def view(seat):
        return game.view(top.table.state, party, seat, top.table.time(top.clock))

    def remember():
        for seat in party.in_role("player") if game.bots.remember else ():
            memories[seat] = game.bots.remember(memories.get(seat), view(seat))

    def follow_a_plan(seat, task):
        known = view(seat), memories.get(seat), top.table.options
        for planned in game.bots.plan(Observation(seat, level, *known, rng, guesser)):
            top.act(seat, **planned.action, by_bot=True)
            remember()
            if game.bots.pending(top.table.state, party).get(seat) != task:
                return

    top.act(0, "start")
    for _ in range(MAX_STEPS):
        remember()
        if top.table.status == "over":
            break
        if pending := game.bots.pending(top.table.state, party):
            follow_a_plan(*rng.choice([*pending.items()]))
        else:
            take_a_step(top, rng)
    assert top.table.status == "over"

"""How to play each game of the catalogue.

The functions of `Script` suit a simple game. A game replaces any of them with a function of the
same name in `tests/<its package>/script.py`.
"""

from contextlib import suppress
from importlib import import_module
from inspect import getmembers, isfunction
from pathlib import Path

import msgspec

from tests.simulation.fuzzing import any_action
from tiletable.catalog import GAMES
from tiletable.game import Context, Signal
from tiletable.refusal import Refusal

_TRIES = 500


class Script:
    @staticmethod
    def options(rng):
        """Options to play with."""
        return {}

    @staticmethod
    def needed(table, rng):
        """A seat and an action that take the game on, or two Nones if only its timer can.

        By default, the first of some random actions that has an effect.
        """
        game, party = table.game, table.meta.party
        context = Context(party, 0, rng, resources=game.load and game.load(table.options))
        seats = [number for number, seat in enumerate(party.seats) if not seat.left]
        kinds = [kind for kind in game.actions if not issubclass(kind, Signal)]
        for _ in range(_TRIES if seats else 0):
            seat, kind = rng.choice(seats), rng.choice(kinds)
            fields = any_action(kind, rng, {})
            with suppress(Refusal, msgspec.ValidationError):
                action = msgspec.convert(fields | {"id": "trial"}, kind)
                if game.decide(table.state, context, seat, action):
                    return seat, fields
        return None, None

    @staticmethod
    def likely(table, rng):
        """An action that suits the state, whoever sends it, or None."""
        return

    @staticmethod
    def check_secrets(table, seat, state):
        """Asserts that `state`, the seat's view, shows no secret. By default nothing is secret."""

    @staticmethod
    def unmoderated(record):
        """The parts of a record that moderation may not change."""
        return record


def package_of(game):
    return game.name.replace("-", "_")


def _script_of(game):
    script, package = Script(), package_of(game)
    if (Path(__file__).parents[1] / package / "script.py").exists():
        module = import_module(f"tests.{package}.script")
        for name, function in getmembers(module, isfunction):
            setattr(script, name, function)
    return script


SCRIPTS = {name: _script_of(game) for name, game in GAMES.items()}

"""Shiho as it is played at a table."""

from msgspec import to_builtins

from tiletable.game import Bots, Game
from tiletable.shiho.play import bot, referee, state, view
from tiletable.shiho.play.actions import ACTIONS
from tiletable.shiho.play.events import EVENTS
from tiletable.shiho.play.memory import remember
from tiletable.shiho.play.options import Options
from tiletable.shiho.rules import PLAYERS
from tiletable.shiho.services import SERVICES

__all__ = ["GAME"]

GAME: Game[state.State, Options] = Game(
    name="shiho",
    title="Shiho",
    options=Options,
    actions=ACTIONS,
    events=EVENTS,
    min_players=PLAYERS[0],
    max_players=PLAYERS[-1],
    check_options=lambda options: options,
    show_options=to_builtins,
    preview=view.preview,
    blank=state.blank,
    decide=referee.decide,
    settle=referee.settle,
    apply=state.apply,
    deadline=lambda game: game.deadline,
    is_over=lambda game: game.ending is not None,
    at=lambda game: str(game.step),
    view=view.view,
    changes=view.changes,
    record=view.record,
    legacy=state.legacy,
    bots=Bots(duties=bot.duties, plan=bot.plan, remember=remember),
    services=SERVICES,
)

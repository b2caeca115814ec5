"""Shiho at a table."""

from tiletable.game import Bots, Game
from tiletable.shiho.play import advice, bots, record, rules, state, views
from tiletable.shiho.play.actions import ACTIONS
from tiletable.shiho.play.apply import apply
from tiletable.shiho.play.events import EVENTS
from tiletable.shiho.play.options import Options
from tiletable.shiho.play.services import SERVICES
from tiletable.shiho.rules import PLAYERS

GAME: Game[state.State, Options] = Game(
    name="shiho",
    title="Shiho",
    options=Options,
    is_slow=lambda options: options.is_slow,
    actions=ACTIONS,
    events=EVENTS,
    min_players=PLAYERS[0],
    max_players=PLAYERS[-1],
    fit_options=advice.fit_options,
    preview=views.preview,
    initial_state=state.initial_state,
    decide=rules.decide,
    settle=rules.settle,
    apply=apply,
    deadline=lambda game: game.deadline,
    is_over=lambda game: game.ending is not None,
    at=lambda game: str(game.step),
    view=views.view,
    changes=views.changes,
    record=record.record,
    carry_over=state.carry_over,
    bots=Bots(pending=bots.pending, plan=bots.plan, remember=bots.remember),
    services=SERVICES,
)

"""Show & Tile at a table."""

from tiletable.game import Bots, Game
from tiletable.show_and_tile.play import actions, bots, events, flow, record, rules, state, views
from tiletable.show_and_tile.play.apply import apply
from tiletable.show_and_tile.play.options import Options, load, show_options
from tiletable.show_and_tile.play.permissions import ALLOWED
from tiletable.show_and_tile.play.services import SERVICES
from tiletable.words.options import WORD_OPTIONS

GAME: Game[state.State, Options] = Game(
    name="show-and-tile",
    title="Show & Tile",
    options=Options,
    actions=tuple(ALLOWED),
    events=events.EVENTS,
    min_players=flow.MIN_PLAYERS,
    max_players=12,
    max_audience=100,
    joins_late=True,
    moderation=(actions.Hide,),
    shared_options=(*WORD_OPTIONS, "approve"),
    is_supervised=lambda options: options.approve,
    load=load,
    show_options=show_options,
    preview=views.preview,
    initial_state=state.initial_state,
    decide=rules.decide,
    settle=flow.settle,
    apply=apply,
    deadline=lambda game: game.timer[0],
    is_over=lambda game: game.step == "over",
    at=state.at,
    view=views.view,
    changes=views.changes,
    record=record.record,
    carry_over=state.carry_over,
    bots=Bots(pending=bots.pending, plan=bots.plan),
    on_signal=rules.on_signal,
    pages=("practice", "timer"),
    services=SERVICES,
)

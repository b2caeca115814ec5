"""Telephone at a table."""

from tiletable.game import Bots, Game
from tiletable.telephone.play import actions, bots, events, flow, record, rules, state, views
from tiletable.telephone.play.apply import apply
from tiletable.telephone.play.options import MAX_PLAYERS, MIN_PLAYERS, Options, load, show_options
from tiletable.telephone.play.permissions import ALLOWED
from tiletable.telephone.play.services import SERVICES
from tiletable.words.options import WORD_OPTIONS

GAME: Game[state.State, Options] = Game(
    name="telephone",
    title="Telephone",
    options=Options,
    actions=tuple(ALLOWED),
    events=events.EVENTS,
    min_players=MIN_PLAYERS,
    max_players=MAX_PLAYERS,
    max_audience=100,
    joins_late=True,
    moderation=(actions.HideLink,),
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
    services=SERVICES,
)

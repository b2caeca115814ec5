"""Challenge at a table."""

from tiletable.challenge.play import actions, bots, events, flow, record, rules, state, views
from tiletable.challenge.play.apply import apply
from tiletable.challenge.play.options import Options, load, show_options
from tiletable.challenge.play.patches import changes
from tiletable.challenge.play.permissions import ALLOWED
from tiletable.challenge.play.services import SERVICES
from tiletable.game import Bots, Game
from tiletable.words.options import WORD_OPTIONS

GAME: Game[state.State, Options] = Game(
    name="challenge",
    title="Challenge",
    options=Options,
    shared_options=(*WORD_OPTIONS, "approve"),
    actions=tuple(ALLOWED),
    events=events.EVENTS,
    min_players=1,
    max_players=40,
    max_audience=100,
    joins_late=True,
    moderation=(actions.Hide, actions.HidePair),
    is_supervised=lambda options: options.approve,
    load=load,
    show_options=show_options,
    preview=views.preview,
    initial_state=state.initial_state,
    decide=rules.decide,
    settle=flow.settle,
    apply=apply,
    deadline=flow.deadline,
    is_over=lambda game: game.step == "over",
    at=state.at,
    view=views.view,
    changes=changes,
    record=record.record,
    carry_over=state.carry_over,
    bots=Bots(pending=bots.pending, plan=bots.plan),
    on_signal=rules.on_signal,
    services=SERVICES,
)

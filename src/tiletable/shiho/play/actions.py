"""What a seat can ask for in Shiho."""

from typing import Annotated

from msgspec import Meta

from tiletable.game import Action


class Move(Action, tag="move", frozen=True):
    """Play a move such as `2@c3` or `^c3`."""

    move: Annotated[str, Meta(max_length=16)]


class Resign(Action, tag="resign", frozen=True):
    """Give up. While two others play on, a bot moves your tiles if the table has stand-ins."""


class OfferDraw(Action, tag="offer_draw", frozen=True):
    """Offer a draw, or agree to the one on offer."""


class AcceptDraw(Action, tag="accept_draw", frozen=True):
    """Agree to the draw on offer. It needs everyone who is still playing."""


class DeclineDraw(Action, tag="decline_draw", frozen=True):
    """Turn down the draw on offer, or withdraw it."""


class TakeBack(Action, tag="take_back", frozen=True):
    """Go back to before your last move. Only when all the other players are bots."""


class AskUndo(Action, tag="ask_undo", frozen=True):
    """Ask the other people to go back to before your last move. Any move cancels the request."""


class AcceptUndo(Action, tag="accept_undo", frozen=True):
    """Agree to the request to undo. It needs every person who is still playing."""


class DeclineUndo(Action, tag="decline_undo", frozen=True):
    """Turn down the request to undo, or withdraw it."""


ACTIONS = (
    Move,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    TakeBack,
    AskUndo,
    AcceptUndo,
    DeclineUndo,
)

"""Our own mistakes: logged without users' text, and answered without detail."""

import logging
import traceback

from tiletable.game import Json
from tiletable.refusal import Refusal

_logger = logging.getLogger("tiletable")


class Fault(Refusal):
    status = 500


def report(error: BaseException, doing: str) -> Fault:
    # An exception's message may quote a token or a secret word, so only its place is logged.
    place = "".join(traceback.format_tb(error.__traceback__))
    _logger.error("%s while %s:\n%s", type(error).__name__, doing, place)
    return Fault("fault", "The server made a mistake. Nothing was changed.")


def describe(refusal: Refusal) -> Json:
    return {"code": refusal.code, "message": refusal.message, "status": refusal.status}

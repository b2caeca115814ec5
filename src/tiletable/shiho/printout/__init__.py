"""The Shiho kit. The PDF library is loaded only when a kit is made."""

from typing import Annotated

from msgspec import Meta

from tiletable.game import Download
from tiletable.paper import PrintOptions
from tiletable.shiho.rules import SIZES


class KitOrder(PrintOptions, frozen=True, kw_only=True):
    """The kit as a PDF, with a board of `size` squares a side."""

    size: Annotated[int, Meta(ge=SIZES[0], le=SIZES[-1])] = 5


def make_kit(order: KitOrder) -> Download:
    from tiletable.shiho.printout.kit import draw_kit

    return Download(draw_kit(order), "application/pdf", "shiho.pdf")

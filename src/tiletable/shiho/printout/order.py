"""What can be asked of the Shiho kit."""

from typing import Annotated

from msgspec import Meta

from tiletable.paper.order import Order
from tiletable.shiho.rules import SIZES


class KitOrder(Order, frozen=True, kw_only=True):
    """The kit as a PDF, with a board of `size` squares a side."""

    size: Annotated[int, Meta(ge=SIZES[0], le=SIZES[-1])] = 5

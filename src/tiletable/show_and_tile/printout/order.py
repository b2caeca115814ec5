"""What can be asked of the Show & Tile kit."""

from tiletable.paper.order import Order


class KitOrder(Order, frozen=True, kw_only=True):
    """The kit as a PDF. `words` replaces the deck; `fold` is for printers that print one side."""

    words: str | None = None
    fold: bool = False

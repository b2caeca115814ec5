"""The Show & Tile kit. The PDF library is loaded only when a kit is made."""

from pathlib import Path

from tiletable.game import Download
from tiletable.paper import PrintOptions

# A longer list would keep a server busy for seconds.
MAX_WORDS_SERVED = 1000


class KitOrder(PrintOptions, frozen=True, kw_only=True):
    """The kit as a PDF. `words` replaces the deck; `fold` is for printers that print one side."""

    words: str | None = None
    fold: bool = False


def make_kit(
    order: KitOrder, font: Path | None = None, max_words: int | None = MAX_WORDS_SERVED
) -> Download:
    from tiletable.show_and_tile.printout.kit import draw_kit

    return Download(draw_kit(order, font, max_words), "application/pdf", "show-and-tile.pdf")

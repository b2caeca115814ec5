"""The Show & Tile kit. The PDF library is loaded only when a kit is made."""

from pathlib import Path

from tiletable.game import Download
from tiletable.show_and_tile.printout.order import KitOrder

__all__ = ["KitOrder", "make_kit"]

# A longer list would keep a server busy for seconds.
MOST_WORDS_SERVED = 1000


def make_kit(
    order: KitOrder, font: Path | None = None, most_words: int | None = MOST_WORDS_SERVED
) -> Download:
    from tiletable.show_and_tile.printout.kit import draw_kit

    return Download(draw_kit(order, font, most_words), "application/pdf", "show-and-tile.pdf")

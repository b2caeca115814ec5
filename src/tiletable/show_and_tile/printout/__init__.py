"""The Show & Tile kit. The PDF library is loaded only when a kit is made."""

from pathlib import Path

from tiletable.game import Download
from tiletable.paper import PrintOptions
from tiletable.words.deck import Pack

# A longer list would keep a server busy for seconds.
MAX_WORDS_SERVED = 1000


class KitOrder(PrintOptions, frozen=True, kw_only=True):
    """The kit as a PDF. `fold` is for printers that print one side.

    `words`, or else `pack`, replaces the deck, or adds to it with `mix_deck`.
    """

    words: str | None = None
    fold: bool = False
    pack: Pack | None = None
    mix_deck: bool = False


def make_kit(
    order: KitOrder, font: Path | None = None, max_words: int | None = MAX_WORDS_SERVED
) -> Download:
    from tiletable.show_and_tile.printout.kit import draw_kit

    return Download(draw_kit(order, font, max_words), "application/pdf", "show-and-tile.pdf")

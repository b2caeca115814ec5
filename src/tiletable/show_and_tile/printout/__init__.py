"""The Show & Tile kit. The PDF library is loaded only when a kit is made."""

from pathlib import Path

from tiletable.game import Download
from tiletable.show_and_tile.printout.order import KitOrder

__all__ = ["KitOrder", "make_kit"]


def make_kit(order: KitOrder, font: Path | None = None) -> Download:
    from tiletable.show_and_tile.printout.kit import draw_kit

    return Download(draw_kit(order, font), "application/pdf", "show-and-tile.pdf")

"""The Shiho kit. The PDF library is loaded only when a kit is made."""

from tiletable.game import Download
from tiletable.shiho.printout.order import KitOrder

__all__ = ["KitOrder", "make_kit"]


def make_kit(order: KitOrder) -> Download:
    from tiletable.shiho.printout.kit import draw_kit

    return Download(draw_kit(order), "application/pdf", "shiho.pdf")

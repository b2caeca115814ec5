"""A lesson on paper. The PDF library is loaded only when worksheets are made."""

from typing import Annotated

from tiletable.challenge.outlines.lesson import Lesson
from tiletable.game import Download, doc
from tiletable.paper import PrintOptions


class WorksheetOrder(PrintOptions, frozen=True, kw_only=True):
    """A lesson as a PDF: each outline on a sheet, at the size of the printed tiles."""

    lesson: Lesson
    solutions: Annotated[bool, doc("Add pages with a solution of each outline.")] = True
    tiles: Annotated[bool, doc("Add a page of tangrams to cut out.")] = False


def make_worksheets(order: WorksheetOrder) -> Download:
    from tiletable.challenge.printout.worksheets import draw_worksheets

    return Download(draw_worksheets(order), "application/pdf", "worksheets.pdf")

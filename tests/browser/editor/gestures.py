"""Building on a mat as a person does: by real pointer input, aiming with the eyes.

builder = Builder(page)               # Builder(page, mouse=True) on a laptop
builder.lay("large", 4, 5, turn=90)
builder.done()
"""

import cmath
import math

from playwright.sync_api import Locator, Page, expect

from tests.browser.finger import Finger, Point, centre
from tiletable.tangram.tiles import MAT_SIZE, Placement, centroid

_AFTER_A_FRAME = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
# In mat units, wherever their sheet has slid.
_CORNERS = """polygons => polygons.map(polygon => {
    const [sheet, mat] = [".editor-sheet", ".editor-mat"].map(
        name => polygon.closest(name).getBoundingClientRect());
    const slid = side => 10 * (sheet[side] - mat[side]) / mat.width;
    return [...polygon.points].map(({ x, y }) => [x + slid("x"), y + slid("y")]);
})"""
_IN_THE_MENU = {"all": "Select all", "snap": "snapping", "clear": "Clear"}


def tiles_on(picture: Locator) -> list[Placement]:
    """What a mat on any screen shows, from bottom to top."""
    rows = picture.locator("[data-tile]").evaluate_all(
        "nodes => nodes.map(n => [n.dataset.tile, ...n.dataset.at.split(' ')].map(Number))"
    )
    return [Placement(tile, x, y, turn, bool(side)) for tile, x, y, turn, side in rows]


def stored(seat) -> list[Placement]:
    """The seat's mat as the server has it."""
    return [Placement(**tile) for tile in seat.state()["mats"][seat.number]["tiles"]]


class Mouse:
    """A mouse with the methods of a finger."""

    def __init__(self, page: Page) -> None:
        self._mouse = page.mouse
        self.up = page.mouse.up

    def down(self, target: Locator | Point) -> None:
        self.move(target)
        self._mouse.down()

    def move(self, target: Locator | Point) -> None:
        self._mouse.move(*centre(target))


class Builder:
    """Places are in mat units. Waits until the page shows the editor."""

    def __init__(self, page: Page, *, mouse: bool = False) -> None:
        self.page = page
        self.mat = page.locator(".editor-mat")
        self.hand = page.locator(".editor-hand polygon")
        self.pointer = Mouse(page) if mouse else Finger(page)
        self._at: Point = (0, 0)
        self.mat.wait_for()
        self._look()

    def tiles(self) -> list[Placement]:
        self._look()
        return tiles_on(self.mat)

    def pixels(self, x: float, y: float) -> Point:
        box = self.mat.bounding_box()
        return box["x"] + x * box["width"] / MAT_SIZE, box["y"] + y * box["height"] / MAT_SIZE

    def lay(self, shape: str, x: float, y: float, turn: float = 0) -> None:
        """One drag from the tray, and one of the handle if the tile is to be turned."""
        self.take(shape, x, y)
        self.let_go()
        if turn:
            self.pull_handle(turn)

    def take(self, shape: str, x: float, y: float) -> None:
        """Hold a new tile over a place."""
        self.pointer.down(self.page.locator(f".editor-slot[data-shape={shape}]"))
        self._move(self.pixels(MAT_SIZE / 2, MAT_SIZE / 2))
        self.steer(x, y)

    def grab(self, x: float, y: float) -> None:
        """Lift the tile at a place, and carry it far enough to float above a finger."""
        self.pointer.down(self.pixels(x, y))
        self._move(self.pixels(x + (6 if x < MAT_SIZE / 2 else -6), y))

    def steer(self, x: float, y: float) -> None:
        """Move until the middle of what is held is over a place."""
        goal = complex(*self.pixels(x, y))
        # Near the bottom of the window a tile moves twice as fast as the finger.
        for gain in (1, *[0.5] * 12):
            miss = goal - complex(*self.pixels(*self.held_at()))
            if abs(miss) < 0.3:
                return
            self._move((self._at[0] + miss.real, self._at[1] + miss.imag * gain))
        raise AssertionError(f"({x}, {y}) cannot be reached")

    def held_at(self) -> Point:
        expect(self.hand.first).to_be_attached()
        self._look()
        return self._middle(self.hand)

    def let_go(self) -> None:
        self.pointer.up()
        expect(self.hand).to_have_count(0)

    def pull_handle(self, degrees: float) -> None:
        start = centre(self.page.locator(".editor-grip"))
        pivot = complex(*self.pixels(*self._middle(self.page.locator(".editor-chosen polygon"))))
        self.pointer.down(start)
        for angle in (90, degrees):
            spot = pivot + (complex(*start) - pivot) * cmath.rect(1, math.radians(angle))
            self._move((spot.real, spot.imag))
        expect(self.hand.first).to_be_attached()
        self.let_go()

    def use(self, tool: str) -> None:
        if tool in _IN_THE_MENU:
            self.use("more")
            self.page.locator("dialog .entry", has_text=_IN_THE_MENU[tool]).click()
            expect(self.page.locator("dialog")).to_have_count(0)
        else:
            self.page.locator(f"[data-tool={tool}]").click()

    def done(self) -> None:
        self.use("done")

    def _move(self, target: Point) -> None:
        self._at = target
        self.pointer.move(target)

    def _look(self) -> None:
        self.page.evaluate(_AFTER_A_FRAME)

    @staticmethod
    def _middle(polygons: Locator) -> Point:
        return centroid([centroid(shape) for shape in polygons.evaluate_all(_CORNERS)])

"""Filling an outline with a careless finger, and making a lesson's link."""

import cmath
import math
from random import Random

import msgspec
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.editor.gestures import Builder
from tests.browser.finger import centre
from tiletable.tangram.tiles import TILE_SHAPES, corners

_MIDDLE = """polygon => {
    const points = [...polygon.points].map((p) => p.matrixTransform(polygon.getScreenCTM()));
    return ["x", "y"].map((axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length);
}"""
_LESSON_PATH = """async (lesson) => {
    const script = `/${document.documentElement.dataset.static}challenge/web/book/link.js`;
    return (await import(script)).lessonPath(lesson);
}"""


def lesson_path(page, title, *outlines):
    return page.evaluate(_LESSON_PATH, msgspec.to_builtins({"title": title, "outlines": outlines}))


def is_turned_like(tile, goal):
    points = corners(replace(tile, x=goal.x, y=goal.y))
    return all(any(math.dist(a, b) < 0.01 for b in points) for a in corners(goal))


class Solver(Builder):
    """Lays tiles 8 to 12 px from their places, and turns and flips them by touch."""

    def __init__(self, page):
        super().__init__(page)
        self.rng = Random(17)

    def aim(self, x, y, pixels):
        """Holds the tile off a place on the zoomed mat, which `Builder` takes for the whole."""
        box = self.mat.bounding_box()
        left, top, size, _ = map(
            float, self.mat.locator(".picture").get_attribute("viewBox").split()
        )
        goal = complex(x - left, y - top) * box["width"] / size + complex(box["x"], box["y"])
        return goal + cmath.rect(pixels, self.rng.uniform(0, math.tau))

    def drop(self, goal, pixels=None):
        spot = self.aim(goal.x, goal.y, self.rng.uniform(8, 12) if pixels is None else pixels)
        self.pointer.down(self.page.locator(f".editor-slot[data-shape={TILE_SHAPES[goal.tile]}]"))
        self._move((spot.real, spot.imag))
        self._look()
        # The tile floats above the finger.
        held = self.hand.evaluate(_MIDDLE)
        self._move((2 * spot.real - held[0], 2 * spot.imag - held[1]))
        self._look()
        assert math.dist(self.hand.evaluate(_MIDDLE), (spot.real, spot.imag)) < 1
        self.let_go()

    def place(self, goal, pixels=None):
        self.drop(goal, pixels)
        if TILE_SHAPES[goal.tile] == "rhombus" and goal.flipped:
            self.pointer.tap(centre(self.page.locator("[data-tool=flip]")))
        for _ in range(8):
            tiles = self.tiles()
            if not tiles or is_turned_like(tiles[-1], goal):
                return
            spot = self.aim(tiles[-1].x, tiles[-1].y, 4)
            self.pointer.tap((spot.real, spot.imag))
        raise AssertionError(f"No turn fits {goal}")

    def solve(self, tiles):
        for goal in tiles:
            self.place(goal)
        expect(self.page.locator(".book-finish")).to_be_visible()

import cmath
import math
from itertools import combinations

import msgspec
import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.editor.gestures import Builder, stored
from tests.running import eventually
from tiletable.tangram.tiles import Placement, corners

# The classic square with level sides, round the middle of the mat: shape, x, y, turn.
R = math.sqrt(2)
SQUARE = [
    ("large", 0, -2 * R / 3, 225),
    ("large", -2 * R / 3, 0, 135),
    ("square", R / 2, 0, 45),
    ("small", 5 * R / 6, -R / 2, 315),
    ("small", 0, R / 3, 45),
    ("medium", 2 * R / 3, 2 * R / 3, 180),
    ("rhombus", -R / 4, 3 * R / 4, 315),
]
SCROLL = """() => [document.documentElement, document.querySelector("main")].flatMap(node =>
    [node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight, node.scrollTop])"""
SMALLEST_LABEL = """node => Math.min(
    ...[...node.querySelectorAll("span")].map(n => parseFloat(getComputedStyle(n).fontSize)))"""
FITTED_TO = """mat => {
    const stage = mat.parentNode, editor = stage.parentNode;
    return editor.style.getPropertyValue("--height") === `${editor.clientHeight}px`
        && mat.offsetWidth === Math.min(stage.clientWidth, stage.clientHeight)
        && { width: innerWidth, height: innerHeight };
}"""


def layers_at(tiles, x, y):
    def covers(points):
        sides = [
            (bx - ax) * (y - ay) - (by - ay) * (x - ax)
            for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1], strict=True)
        ]
        return min(sides) > 0 or max(sides) < 0

    return sum(covers(corners(tile)) for tile in tiles)


def places(tiles):
    return [pytest.approx((tile.x, tile.y), abs=0.03) for tile in tiles]


def test_sloppy_touch_builds_a_gapless_square(devices, building):
    ann, _ = building()
    builder = Builder(devices.phone(ann))
    origin = complex(5, 5)
    for number, (shape, x, y, turn) in enumerate(SQUARE):
        # Each drop is 0.2 units off, in another direction, and each turn 5°.
        aim = origin + complex(x, y) + cmath.rect(0.2, 2.4 * number)
        builder.lay(shape, aim.real, aim.imag, turn + 5 * (-1) ** number)
        if number == 0:
            [first] = builder.tiles()
            origin = complex(first.x - x, first.y - y)
    assert builder.pointer.gestures == 14

    tiles = builder.tiles()
    eventually(lambda: stored(ann) == tiles)
    points = [point for tile in tiles for point in corners(tile)]
    for axis in zip(*points, strict=True):
        assert max(axis) - min(axis) == pytest.approx(2 * R, abs=0.001)
    # The tiles' area is the square's, so if they are inside it and do not overlap there is no gap.
    steps = [(n + 0.5) / 20 * R - R for n in range(40)]
    inside = [(origin.real + x + 0.013, origin.imag + y) for x in steps for y in steps]
    assert {layers_at(tiles, x, y) for x, y in inside} == {1}
    gaps = [math.dist(a, b) for a, b in combinations(points, 2)]
    assert not [gap for gap in gaps if 0.001 < gap < 0.5]


def test_a_careless_drop_finds_its_place_in_any_order(devices):
    """Each tile of the square, beside any of the others with which it shares a corner."""
    square = [
        Placement(tile, 5 + x, 5 + y, turn)
        for tile, (_, x, y, turn) in zip([0, 1, 10, 6, 7, 4, 12], SQUARE, strict=True)
    ]
    cases = [
        (tile, rest)
        for tile in square
        for size in range(1, 7)
        for rest in combinations([other for other in square if other != tile], size)
        if any(math.dist(a, b) < 1e-6 for a in corners(tile) for n in rest for b in corners(n))
    ]
    page = devices.phone(path="practice")
    Builder(page)
    misses = page.evaluate(
        """async (json) => {
            const style = document.querySelector("link[href$='editor.css']").href;
            const { snapped } = await import(new URL("snap.js", style));
            return JSON.parse(json).flatMap(([tile, rest]) => [0, 1, 2, 3, 4, 5].map((angle) => {
                const x = tile.x + 0.28 * Math.cos(angle), y = tile.y + 0.28 * Math.sin(angle);
                const [landed] = snapped([{ ...tile, x, y }], rest);
                return Math.hypot(landed.x - tile.x, landed.y - tile.y);
            }));
        }""",
        msgspec.json.encode(cases).decode(),
    )
    assert len(misses) > 2000
    assert max(misses) < 1e-6


def test_everything_a_finger_can_do(devices, building):
    ann, _ = building()
    page = devices.phone(ann)
    builder = Builder(page)
    finger, pixels = builder.pointer, builder.pixels

    # The tile floats clear of the finger.
    finger.down(page.locator("[data-shape=large]"))
    finger.move(pixels(5, 6))
    builder.held_at()
    box = builder.hand.bounding_box()
    assert box["y"] + box["height"] < pixels(5, 6)[1] - 15
    finger.move(pixels(5, -1))
    builder.let_go()
    assert builder.tiles() == []

    builder.lay("square", 3, 3)
    finger.tap(pixels(3, 3))
    assert [tile.turn for tile in builder.tiles()] == [45]
    builder.pull_handle(22.5)
    assert builder.tiles()[0].turn in (67, 68)
    finger.down(pixels(4, 8))
    finger.down(pixels(4, 8), pixels(7, 8))
    finger.move(pixels(4, 8), pixels(7, 6.9))
    builder.held_at()
    builder.let_go()
    assert [tile.turn for tile in builder.tiles()] == [45]
    assert places(builder.tiles()) == [(3, 3)]

    # A long press reaches the square under the triangle, which can then be pulled out.
    builder.use("snap")
    builder.lay("large", 3, 3)
    expect(page.locator(".editor-covered polygon")).to_have_count(1)
    finger.tap(pixels(3, 3), seconds=0.6)
    builder.grab(3, 3)
    builder.steer(4.9, 3)
    builder.let_go()
    assert [tile.tile for tile in builder.tiles()] == [0, 10]
    assert places(builder.tiles()) == [(3, 3), (4.9, 3)]
    builder.use("back")
    assert [tile.tile for tile in builder.tiles()] == [10, 0]
    builder.use("front")

    # A box selects both. They move, mirror and turn as one, and flip where they lie.
    finger.drag(pixels(8, 7), pixels(1, 1))
    builder.grab(3, 3)
    builder.steer(5, 5)
    builder.let_go()
    builder.use("mirror")
    assert places(builder.tiles()) == [(5.95, 5), (4.05, 5)]
    builder.pull_handle(88)
    before = builder.tiles()
    assert places(before) == [(5, 5.95), (5, 4.05)]
    builder.use("flip")
    after = builder.tiles()
    assert [tile.flipped for tile in before + after] == [False, False, True, True]
    for old, new in zip(before, after, strict=True):
        assert all(min(math.dist(a, b) for b in corners(new)) < 1e-6 for a in corners(old))

    finger.tap(pixels(9, 9))
    builder.use("all")
    expect(page.locator(".editor-chosen polygon")).to_have_count(2)
    builder.use("clear")
    assert builder.tiles() == []
    builder.use("undo")
    builder.use("undo")
    assert builder.tiles() == before
    builder.use("redo")
    assert builder.tiles() == after

    # A cancelled touch leaves a tile where it is, or, off the mat, where it was.
    finger.tap(pixels(9, 9))
    builder.grab(5, 4.05)
    builder.steer(8, 2)
    finger.cancel()
    assert places(builder.tiles())[1] == (8, 2)
    builder.grab(8, 2)
    finger.move(pixels(8, -1))
    builder.held_at()
    finger.cancel()
    assert places(builder.tiles())[1] == (8, 2)
    builder.grab(8, 2)
    finger.move(pixels(8, -1))
    builder.let_go()
    assert builder.tiles() == after[:1]
    eventually(lambda: stored(ann) == after[:1])
    assert page.evaluate(SCROLL) == [0] * 6
    assert page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize(("locale", "theme"), [("de", "light"), ("fr", "dark")])
def test_it_fits_every_screen_and_passes_axe(devices, building, locale, theme):
    long_word = "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen"
    words = "\n".join(long_word + letter for letter in "abcdefghijkl")
    ann, _ = building(words=words, build_seconds=600)
    ann.act("place", tile=0, x=5, y=5, turn=0, flipped=False)
    page = devices.phone(ann, locale=locale, color_scheme=theme)
    builder = Builder(page)
    assert builder.tiles() == [Placement(0, 5, 5)]
    for width, height, least in [(320, 568, 280), (640, 360, 310), (1280, 720, 630)]:
        page.set_viewport_size({"width": width, "height": height})
        eventually(lambda: builder.mat.evaluate(FITTED_TO) == page.viewport_size)
        assert builder.mat.bounding_box()["width"] >= least
        parts = page.locator(".editor :is(h1, .timer, .editor-mat, button)")
        for box in parts.evaluate_all("all => all.map(n => n.getBoundingClientRect().toJSON())"):
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        sizes = page.locator(".editor button").evaluate_all(
            "all => all.flatMap(node => [node.offsetWidth, node.offsetHeight])"
        )
        assert min(sizes) >= 44
        assert page.evaluate(SCROLL) == [0] * 6
        # Even the lowest row of the mat can be reached, though the tile floats above the finger.
        builder.lay("small", 1, 9.5)
        assert places(builder.tiles())[-1] == (1, 9.5)
        # Its tools appear beside the mat, which stays where it is.
        mat, tools = builder.mat.bounding_box(), page.locator(".editor-tools")
        box = tools.bounding_box()
        assert box["y"] >= mat["y"] + mat["height"] or box["x"] >= mat["x"] + mat["width"]
        assert tools.evaluate("node => node.scrollWidth <= node.clientWidth")
        assert tools.evaluate(SMALLEST_LABEL) >= 12
        if width == 320:
            assert_accessible(page)
        builder.use("remove")
        expect(tools).to_be_hidden()
        expect(builder.mat).to_be_focused()
        assert builder.mat.bounding_box() == mat
    assert_accessible(page)


def test_a_flick_is_no_fling_that_swallows_the_next_tap(devices, building):
    ann, _ = building()
    page = devices.phone(ann)
    builder = Builder(page)
    builder.lay("large", 3, 6)
    # On the tile itself, since its touches no longer bubble once it is lifted.
    builder.mat.locator("[data-tile]").evaluate("""tile => {
        window.moves = [];
        tile.addEventListener("touchmove", event => moves.push(event));
    }""")
    builder.pointer.drag(builder.pixels(3, 6), builder.pixels(7, 6), 5)
    expect(builder.hand).to_have_count(0)
    assert set(page.evaluate("moves.map(event => event.defaultPrevented)")) == {True}
    builder.pointer.down(page.locator("[data-tool=flip]"))
    builder.pointer.up()
    eventually(lambda: [tile.flipped for tile in stored(ann)] == [True])

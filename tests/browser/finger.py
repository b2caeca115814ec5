"""Real touch input, which goes through the browser's own scrolling and gesture handling."""

import time

from playwright.sync_api import Locator, Page, expect

Point = tuple[float, float]


def centre(target: Locator | Point) -> Point:
    if isinstance(target, tuple):
        return target
    target.wait_for()
    # For a moment after it has changed, a control takes no tap.
    expect(target).not_to_have_attribute("aria-disabled", "True")
    box = target.bounding_box()
    assert box is not None, f"{target} is not on the screen"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """`down` and `move` take one point for each finger on the glass.

    Events are stamped a frame apart, so that a slow machine cannot make a tap a long press.
    """

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self._clock: float | None = None
        self.gestures = 0

    def down(self, *points: Locator | Point) -> None:
        self._touch("touchStart", points)

    def move(self, *points: Locator | Point) -> None:
        self._touch("touchMove", points)

    def up(self) -> None:
        self._touch("touchEnd", ())
        self.gestures += 1

    def cancel(self) -> None:
        self._touch("touchCancel", ())

    def tap(self, target: Locator | Point, seconds: float = 0) -> None:
        self.down(target)
        self._clock = (self._clock or 0) + seconds
        self.up()

    def drag(self, start: Locator | Point, end: Locator | Point, steps: int = 4) -> None:
        (x, y), (to_x, to_y) = centre(start), centre(end)
        self.down((x, y))
        for step in range(1, steps + 1):
            self.move((x + (to_x - x) * step / steps, y + (to_y - y) * step / steps))
        self.up()

    def _touch(self, kind: str, targets: tuple[Locator | Point, ...]) -> None:
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(map(centre, targets))]
        stamp = self._clock or time.time()
        self._clock = stamp + 0.016 if points else None
        event = {"type": kind, "touchPoints": points, "timestamp": stamp}
        self._session.send("Input.dispatchTouchEvent", event)

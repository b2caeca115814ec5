"""Somebody who taps in haste, on a network that may be slow."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page

from tests.browser.finger import Point, centre

_WATCH_THE_LINE = """
    const line = (window.line = { unanswered: new Set(), delayed: null, views: 0 });
    window.WebSocket = class extends WebSocket {
        constructor(...address) {
            super(...address);
            this.addEventListener("message", ({ data }) => {
                for (const { type, id } of data.split("\\n").map((each) => JSON.parse(each))) {
                    line.unanswered.delete(id);
                    if (type === "view") line.views += 1;
                }
            });
        }
        send(data) {
            const { id, type } = JSON.parse(data);
            if (id && type !== "drag" && type !== "react") line.unanswered.add(id);
            if (line.delayed) line.delayed.push(() => super.send(data));
            else super.send(data);
        }
    };
"""
_AFTER_A_FRAME = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


class Thumb:
    """Opens `path`. On a `slow` network a tap is answered after the next one, otherwise before.

    Each tap is stamped with the time at which it was due, so a slow machine cannot part them.
    """

    def __init__(self, page: Page, path: str, *, slow: bool = False, gap: float = 0.3) -> None:
        self.page = page
        self._slow, self._gap = slow, gap
        self._session = page.context.new_cdp_session(page)
        page.add_init_script(_WATCH_THE_LINE)
        page.goto(path)
        self._touch = page.evaluate("navigator.maxTouchPoints")
        if path.startswith("t/"):
            page.wait_for_function("() => line.views > 0")

    def aim(self, target: Locator) -> Point:
        target.click(trial=True)
        return centre(target)

    def double(self, target: Locator, drift: Point = (3, 3)) -> None:
        x, y = self.aim(target)
        self.taps((x, y), (x + drift[0], y + drift[1]))

    def taps(self, *points: Point) -> None:
        with self.network():
            for number, (point, stamp) in enumerate(zip(points, self._beats(), strict=False)):
                self.tap(point, stamp, count=number + 1)

    def double_key(self, key: str) -> None:
        event = {"key": key, "windowsVirtualKeyCode": 13 if key == "Enter" else 32}
        down = {"type": "keyDown", "text": "\r" if key == "Enter" else key}
        with self.network():
            for _, stamp in zip(range(2), self._beats(), strict=False):
                for half in (down, {"type": "keyUp"}):
                    self._session.send(
                        "Input.dispatchKeyEvent", event | half | {"timestamp": stamp}
                    )

    @contextmanager
    def too_late(self, target: Locator, point: Point | None = None) -> Iterator[None]:
        """Aims, and lands only when the screen has changed within the block."""
        middle, stamp = self.aim(target), time.time() + self._gap
        yield
        time.sleep(max(0, stamp - time.time()))
        self.tap(point or middle, stamp)
        self.settle()

    def tap(self, point: Point, stamp: float, count: int = 1) -> None:
        place = {"x": point[0], "y": point[1]}
        if self._touch:
            method = "Input.dispatchTouchEvent"
            down = {"type": "touchStart", "touchPoints": [place]}
            up = {"type": "touchEnd", "touchPoints": []}
        else:
            method, click = "Input.dispatchMouseEvent", {"button": "left", "clickCount": count}
            down, up = (
                {"type": f"mouse{half}"} | place | click for half in ("Pressed", "Released")
            )
        for event in (down, up):
            self._session.send(method, event | {"timestamp": stamp})

    def is_over(self, point: Point, target: Locator) -> bool:
        script = "(nodes, at) => nodes.some((n) => n.contains(document.elementFromPoint(...at)))"
        return target.evaluate_all(script, point)

    def settle(self) -> None:
        self.page.evaluate(_AFTER_A_FRAME)
        self.page.wait_for_function("() => line.delayed || !line.unanswered.size")
        self.page.evaluate(_AFTER_A_FRAME)

    def _beats(self) -> Iterator[float]:
        stamp = time.time()
        while True:
            yield stamp
            self.settle()
            stamp += self._gap
            time.sleep(max(0, stamp - time.time()))

    @contextmanager
    def network(self) -> Iterator[None]:
        if self._slow:
            self.page.evaluate("line.delayed = []")
        yield
        self.page.evaluate(_AFTER_A_FRAME)
        self.page.evaluate("line.delayed?.forEach((send) => send()); line.delayed = null")
        self.settle()

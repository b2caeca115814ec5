"""Phones, laptops and TVs, each with its own storage, on an origin that is not a secure context."""

import json
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, Playwright, WebError

from tests.browser.profiles import Profiles
from tests.needs import need
from tests.running import Seat

HOST = "tiletable.test"
PATIENCE_MS = 30_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
TV = {"viewport": {"width": 1920, "height": 1080}}
# Chromium logs every refused request and dead socket, and tests cause both on purpose.
_NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")


def launch_chromium(playwright: Playwright) -> Browser:
    # The headless shell is the same engine without windows, at well under half the CPU time.
    installed = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))
    program = next(filter(None, installed), playwright.chromium.executable_path)
    need(Path(program).exists(), "Chromium")
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    flags.append("--process-per-site")  # See profiles.py.
    return playwright.chromium.launch(executable_path=program, args=flags)


class Devices:
    """Each method takes a seat (to play it) or a `path`, and any option of a Playwright context.

    `path=None` without a seat opens no page yet. Uncaught errors, missing text and violations of
    the content security policy gather in `faults`, which fail the test.

    With `profiles`, a device has the client's files from earlier tests, unless it is `fresh` or has
    other options than `viewport` and `storage_state`. Add scripts to its page, not its context.
    """

    def __init__(self, browser: Browser, url: str, profiles: Profiles | None = None) -> None:
        self.url = url
        self.faults: list[str] = []
        self._browser = browser
        self._profiles, self._url_of_profiles = profiles, url
        self._contexts: list[BrowserContext] = []
        self._own: list[BrowserContext] = []

    def phone(self, seat: Seat | None = None, path: str | None = "", **options: Any) -> Page:
        return self._open(seat, path, PHONE, options)

    def laptop(self, seat: Seat | None = None, path: str | None = "", **options: Any) -> Page:
        return self._open(seat, path, LAPTOP, options)

    def tv(self, code: str, seat: Seat | None = None, **options: Any) -> Page:
        return self._open(seat, f"t/{code}/screen", TV, options)

    def close(self) -> None:
        for context in self._own:
            context.close()
        if self._profiles:
            self._profiles.take_back()
        while self._contexts:
            context = self._contexts.pop()
            context.remove_listener("weberror", self._note)
            context.remove_listener("console", self._hear)

    def _open(
        self, seat: Seat | None, path: str | None, kind: dict[str, Any], options: dict[str, Any]
    ) -> Page:
        usual = {"base_url": self.url, "locale": "en-GB", "reduced_motion": "reduce"} | kind
        options = ({"storage_state": self.holding(seat)} if seat else {}) | options
        fresh = options.pop("fresh", False) or options.keys() - {"viewport", "storage_state"}
        if self._profiles and self.url == self._url_of_profiles and not fresh:
            origins = options.get("storage_state", {}).get("origins", [])
            context = self._profiles.lend(usual, origins[0]["localStorage"] if origins else [])
        else:
            context = self._browser.new_context(**usual | options)
            self._own.append(context)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", self._note)
        context.on("console", self._hear)
        page = context.new_page()
        if options.get("viewport", page.viewport_size) != page.viewport_size:
            page.set_viewport_size(options["viewport"])
        if path is not None:
            page.goto(path.lstrip("/") or (f"t/{seat.code}" if seat else self.url))
        return page

    def _note(self, fault: WebError) -> None:
        self.faults.append(fault.error.stack or str(fault.error))

    def _hear(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not message.text.startswith(_NETWORK_NOISE):
            self.faults.append(message.text)

    def holding(self, *seats: Seat) -> dict[str, Any]:
        """The `storage_state` of a device on which these seats of one table are played."""
        tickets = [{"seat": seat.number, "token": seat.token} for seat in seats]
        visits = json.dumps([{"code": seats[0].code, "game": "", "tickets": tickets}])
        stored = [{"name": "tiletable.tables", "value": visits}]
        origin = f"http://{urlsplit(self.url).netloc}"
        return {"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]}

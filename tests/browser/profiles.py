"""Browser profiles that go from test to test, emptied of all but the client's files.

Fetching a hundred modules is most of what opening a page costs. So each profile has a spare tab
that holds them in the memory of the process which all its tabs share.
"""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Error, Page

# At most this many files are named in the page itself, and those count as fetched even when held.
_ALWAYS_FETCHED = 20
_FETCHED = """() => performance.getEntriesByType("resource")
    .filter(({ name, duration }) => duration && /\\/static\\/.*\\.(js|css)$/.test(name))
    .map(({ name }) => name)"""
_HOLD = """async (files) => {
    window.RealDate = Date;
    await Promise.all(files.map((href) => new Promise((done) => {
        const kind = href.endsWith(".js") ? { as: "script", crossOrigin: "" } : { as: "style" };
        const link = { rel: "preload", href, onload: done, onerror: done, ...kind };
        document.head.append(Object.assign(document.createElement("link"), link));
    })));
}"""
_STORE = """(entries) => {
    localStorage.clear();
    for (const { name, value } of entries) localStorage.setItem(name, value);
}"""


class Profile:
    def __init__(self, context: BrowserContext) -> None:
        self.context = context
        self._files: set[str] = set()
        self._spare: Page = context.new_page()
        self._hold()
        self._host = urlsplit(self._spare.url).netloc

    def store(self, entries: list[dict[str, str]]) -> None:
        self._spare.evaluate(_STORE, entries)

    def tidy(self) -> bool:
        """Closes the test's tabs. False if the profile cannot be made as new."""
        if self._spare.evaluate("Date !== RealDate"):  # A fake clock cannot be taken out.
            return False
        if any(urlsplit(page.url).netloc not in ("", self._host) for page in self.context.pages):
            return False  # The spare tab cannot reach another origin's storage.
        self.context.set_offline(False)
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.clear_cookies()
        self.context.clear_permissions()
        fetched: set[str] = set()
        for page in [page for page in self.context.pages if page != self._spare]:
            with suppress(Error):  # It is on its way to another address.
                fetched.update(page.evaluate(_FETCHED))
            page.close()
        new = fetched - self._files
        self._files |= new
        if len(fetched - new) > _ALWAYS_FETCHED:  # Routing a request makes Chromium drop them all.
            self._hold()
        elif new:
            self._spare.evaluate(_HOLD, sorted(new))
        return True

    def _hold(self) -> None:
        self._spare.goto("healthz")
        self._spare.evaluate(_HOLD, sorted(self._files))


class Profiles:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._idle: dict[str, list[Profile]] = {}
        self._lent: list[tuple[str, Profile]] = []

    def lend(self, options: dict[str, Any], storage: list[dict[str, str]]) -> BrowserContext:
        kind = repr(options)
        idle = self._idle.setdefault(kind, [])
        profile = idle.pop() if idle else Profile(self._browser.new_context(**options))
        self._lent.append((kind, profile))
        profile.store(storage)
        return profile.context

    def take_back(self) -> None:
        while self._lent:
            kind, profile = self._lent.pop()
            with suppress(Error):  # The test has closed it, or killed the server.
                if profile.tidy():
                    self._idle[kind].append(profile)
                    continue
            profile.context.close()

"""Reads screens in one language, in the typeface and in a wide font that stands in for it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import Page

from tests.browser.devices import Devices
from tests.running import Seat
from tiletable.server import assets

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
SMALL_TV = {"viewport": {"width": 1280, "height": 720}}
# As long as a name may be, with nowhere to wrap. It may break, but not lose a letter.
UNBROKEN_NAME = "Wolfeschlegelsteinhausen"
FONTS = ("Baloo 2", "DejaVu Sans")

_LAST_RESORT = f"breaks “{UNBROKEN_NAME}”"
_DETECTOR = Path(__file__).with_name("faults.js").read_text("utf-8").replace("export ", "")
_READ = f"""async ([font, canScroll]) => {{
    {_DETECTOR}
    for (const details of document.querySelectorAll("details")) details.open = true;
    // Codes are random, so the widest stands in for them.
    for (const part of document.querySelectorAll(".code, .code *")) {{
        if (!part.children.length) part.textContent = "W".repeat(part.textContent.length);
    }}
    if (font) document.body.style.fontFamily = `"${{font}}"`;
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    if (font) document.fonts.dispatchEvent(new Event("loadingdone"));
    // A text is fitted in the frame after its box has changed, which may change another's box.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return findFaults(canScroll);
}}"""
# Painting is most of a page's cost, and changes no layout.
_PAINT_NOTHING = """window.blind = new CSSStyleSheet();
blind.replaceSync("html, dialog, ::backdrop { clip-path: inset(100%) }");
document.adoptedStyleSheets = [blind];"""


def find_faults(page: Page, font: str | None = None, *, can_scroll: bool = True) -> list[str]:
    return page.evaluate(_READ, [font, can_scroll])


class Reader:
    """A phone and a TV. What is wrong on the screens that they read gathers in `faults`."""

    def __init__(self, devices: Devices, language: str, folder: Path) -> None:
        self.language = language
        self.faults: list[str] = []
        stored = [{"name": "tiletable.language", "value": json.dumps(language)}]
        state = {"origins": [{"origin": devices.url.rstrip("/"), "localStorage": stored}]}
        self.phone = devices.phone(path=None, storage_state=state, **SMALL_PHONE)
        self.tv = devices.laptop(path=None, storage_state=state, **SMALL_TV)
        self._folder = folder
        for page in (self.phone, self.tv):
            page.add_init_script(_PAINT_NOTHING)

    def sit(self, seat: Seat) -> None:
        self.phone.goto(f"t/{seat.code}#seat={seat.token}")

    def read(self, screen: str, selector: str, *pages: Page) -> None:
        """Once `selector` shows, on the phone unless pages are given. Keeps pictures of faults."""
        for page in pages or [self.phone]:
            page.wait_for_selector(selector)
            for font in FONTS:
                place = f"{screen}, {'TV' if page is self.tv else 'phone'}, {font}"
                found = find_faults(page, font, can_scroll=page is not self.tv)
                if found := [fault for fault in found if not fault.endswith(_LAST_RESORT)]:
                    self.faults += [f"{place}: {fault}" for fault in found]
                    page.evaluate("blind.disabled = true")
                    page.screenshot(path=self._folder / f"{place}.png")

    def assert_whole(self) -> None:
        if self.faults:
            pytest.fail("\n".join([f"Pictures are in {self._folder}", *self.faults]), pytrace=False)

    def text(self, key: str) -> str:
        """As `t` in a script."""
        section, name = key.split(".", 1)
        owner, _, file = section.replace("shell", "web").replace("-", "_").partition("/")
        return json.loads(assets.files()[f"{owner}/text/{self.language}/{file or 'main'}.json"])[
            name
        ]

    def press(self, key: str) -> None:
        """An event, and no tap, so that there is no waiting for the guard against accidents."""
        label = json.dumps(self.text(key), ensure_ascii=False)
        found = self.phone.locator(f"button:is(:has-text({label}), [aria-label={label}]):visible")
        found.last.dispatch_event("click")

    def read_dialog(self, *keys: str) -> None:
        """Presses the buttons with these texts, and reads and closes the dialog that opens."""
        for key in keys:
            self.press(key)
        self.read_open_dialog(keys[-1])

    def read_open_dialog(self, screen: str) -> None:
        self.read(screen, "dialog[open]")
        self.phone.locator("dialog[open]").last.evaluate("dialog => dialog.close()")

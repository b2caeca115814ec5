"""The steps of a round, on a page or over the API."""

import json

from playwright.sync_api import Locator, Page, expect

from tests.running import Seat
from tiletable import show_and_tile

UNTIMED = {"build_seconds": None, "guess_seconds": None}
# The layout of a TV scales with its size, and a small one is four times cheaper to paint.
SMALL_TV = {"viewport": {"width": 960, "height": 540}}
CAT = json.loads(show_and_tile.build("cat", seed=1).to_json())["tiles"]


def expect_step(page: Page, step: str, round_number: int = 1) -> None:
    holder = f".stage-holder[data-step={step}][data-round='{round_number}']"
    expect(page.locator(holder)).to_be_visible()


def of_artist(page: Page, artist: int) -> Locator:
    return page.locator(f"li[data-artist='{artist}']")


def said(page: Page, text: str) -> Locator:
    """The card of a guess at a reveal."""
    return page.locator(".guess-said").filter(has=page.get_by_text(text, exact=True))


def pick_word(page: Page, index: int = 0) -> str:
    word = page.locator(".word-card button bdi").nth(index)
    text = word.inner_text()
    word.tap()
    return text


def choose_first(seats: list[Seat]) -> dict[int, str]:
    words = {seat.number: seat.state()["cards"][0][0]["word"] for seat in seats}
    for seat in seats:
        seat.act("choose", word=words[seat.number])
    return words


def build_cats(seats: list[Seat]) -> None:
    for seat in seats:
        seat.act("arrange", tiles=CAT)
        seat.act("done")


def go_offline(page: Page) -> None:
    # Any route turns the cache off, which may have files from earlier tests.
    page.route("**/unused", lambda route: route.abort())
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting").first).to_be_visible()


def reveal_the_rest(host: Seat) -> None:
    state = host.state()
    while state["step"] == "reveal":
        state = host.act("next")["state"]


def assert_fits(page: Page) -> None:
    """Nothing of the step needs scrolling to, and nothing sticks out of the window."""
    page.wait_for_function(
        """() => {
            const body = document.querySelector(".stage-body");
            const { top, bottom } = body.getBoundingClientRect();
            return [...body.querySelectorAll("li")].every((item) => {
                const box = item.getBoundingClientRect();
                return box.left >= 0 && box.right <= innerWidth
                    && box.top >= top - 1 && box.bottom <= bottom + 1;
            });
        }""",
        polling=200,
    )

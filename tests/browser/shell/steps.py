"""What people do on the shell's pages."""

from playwright.sync_api import Locator, Page, Route, expect

from tests.browser.axe import assert_accessible
from tests.browser.devices import HOST


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def press(control: Locator) -> None:
    """A plain click scrolls after its checks, perhaps to where taps are blocked."""
    control.click(trial=True)
    control.click(scroll="none")


def choose(page: Page, name: str) -> None:
    """Presses a button of the dialog on top."""
    press(button(page.locator("dialog[open]").last, name))


def from_menu(page: Page, name: str) -> None:
    button(page, "Menu").click()
    choose(page, name)


def manage(page: Page, person: str, name: str) -> None:
    button(page, f"Options for {person}").click()
    choose(page, name)


def add_bot(page: Page, level: str) -> None:
    button(page, "Add a bot").click()
    choose(page, level)


def switch_game(page: Page, title: str) -> None:
    press(button(page.locator("main"), "Another game"))
    press(page.locator(".game-choice", has=page.get_by_text(title, exact=True)))


def play_bots(page: Page, label: str) -> None:
    press(button(page, label))
    choose(page, "Play")


def join_as(page: Page, name: str, how: str = "Join") -> None:
    page.get_by_label("Your name").fill(name)
    button(page, how).click()


def players(page: Page) -> Locator:
    return page.locator(".roster-players .name")


def expect_game(page: Page) -> None:
    expect(page.locator(".stage > :not(.lobby)").first).to_be_attached()


def assert_sound(page: Page) -> None:
    """Accessible in both themes, and no wider than the window."""
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert_accessible(page)
    assert page.locator("main").evaluate("main => main.scrollWidth <= main.clientWidth")


def ask_for_seat(page: Page, name: str) -> int:
    """Returns the request's number."""
    button(page, "I already have a seat").click()
    choose(page, name)
    return request_number(page)


def request_number(page: Page) -> int:
    number = page.locator(".claim-number")
    expect(number).to_contain_text("Request")
    return int(number.inner_text().split()[-1])


def menu_entries(page: Page) -> list[str]:
    button(page, "Menu").click()
    entries = page.locator("dialog[open] .entry").all_inner_texts()
    choose(page, "Close")
    return entries


def lose_answer(page: Page, pattern: str) -> None:
    """The next such request reaches the server, but its answer never comes back."""

    def lose(route: Route) -> None:
        route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        route.abort()

    page.route(pattern, lose, times=1)


def record_texts(page: Page, selector: str) -> None:
    """From now on, and over loads, keeps each text of something that shows only for a while."""
    script = f"""window.recorded = [];
    new MutationObserver(() => recorded.push(document.querySelector({selector!r})?.textContent))
        .observe(document, {{ subtree: true, childList: true, characterData: true }});"""
    page.add_init_script(script)
    page.evaluate(script)


def expect_recorded(page: Page, pattern: str) -> None:
    matches = "(pattern) => recorded.some((text) => RegExp(pattern).test(text))"
    page.wait_for_function(matches, arg=pattern)

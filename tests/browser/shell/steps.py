"""What people do on the shell's pages."""

from playwright.sync_api import Locator, Page, expect

from tests.browser.axe import assert_accessible


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def choose(page: Page, name: str) -> None:
    """Presses a button of the dialog on top."""
    button(page.locator("dialog[open]").last, name).click()


def from_menu(page: Page, name: str) -> None:
    button(page, "Menu").click()
    choose(page, name)


def manage(page: Page, person: str, name: str) -> None:
    button(page, f"Options for {person}").click()
    choose(page, name)


def add_bot(page: Page, level: str) -> None:
    button(page, "Add a bot").click()
    choose(page, level)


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

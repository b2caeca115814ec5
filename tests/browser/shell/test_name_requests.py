"""A real name that the family filter refuses."""

from playwright.sync_api import expect

from tests.browser.shell.steps import button, choose, join_as, players


def test_the_host_allows_a_name_that_nobody_saw_before(devices):
    host = devices.phone()
    button(host, "Play with friends").first.click()
    join_as(host, "Gaylord", "Open a table")
    choose(host, "Use it anyway")
    expect(players(host)).to_have_text(["Gaylord"])

    guest = devices.phone(path=host.url)
    join_as(guest, "Dick")
    button(guest, "It’s my name: ask the host").click()
    expect(guest.get_by_text("You are Guest 2 until the host answers.")).to_be_visible()

    expect(button(host, "Show on this screen")).to_be_visible()
    assert "Dick" not in host.content()
    button(host, "Show on this screen").click()
    expect(host.get_by_role("dialog")).to_contain_text("Dick")
    choose(host, "Allow")
    expect(guest.get_by_text("you are now Dick")).to_be_visible()
    expect(players(host)).to_have_text(["Gaylord", "Dick"])

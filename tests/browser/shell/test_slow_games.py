"""Your tables, seat links, and a tab that shows whose turn it is."""

import json
import re

from playwright.sync_api import expect

from tests.browser.shell.steps import (
    assert_sound,
    button,
    choose,
    expect_game,
    expect_recorded,
    from_menu,
    join_as,
    players,
    press,
    record_texts,
)

SLOW = {"clock": {"days": 3}}
# A tab in the background, of a browser that shows notifications once it has been asked.
IN_THE_BACKGROUND = """
Object.defineProperty(document, "hidden", { get: () => sessionStorage.hidden === "yes" });
window.Notification = class {
  static get permission() { return sessionStorage.permission ?? "default"; }
  static async requestPermission() { sessionStorage.permission = "granted"; }
  constructor(title) { sessionStorage.shown = `${sessionStorage.shown ?? ""}${title};`; }
  close() {}
};
"""


def at_home(devices, *seats):
    """A phone with these seats, each at a table of its own, the latest first."""
    state = devices.holding(seats[0])
    visits = [
        {"code": s.code, "game": "shiho", "tickets": [{"seat": s.number, "token": s.token}]}
        for s in seats
    ]
    state["origins"][0]["localStorage"][0]["value"] = json.dumps(visits)
    return devices.phone(storage_state=state, viewport={"width": 320, "height": 568})


def test_your_tables_puts_those_that_wait_first_and_a_removed_one_keeps_its_seat(devices, server):
    won, loser = server.party("shiho")
    loser.act("resign")
    deleted = server.create("shiho")
    server.call("DELETE", f"/api/tables/{deleted.code}", token=deleted.token)
    ann, theirs = server.party("shiho", **SLOW)
    relaxed, urgent = (server.party("shiho", clock={"days": days})[0] for days in (3, 1))
    between, opponent = server.party("shiho", games=3, **SLOW)
    between.act("resign")
    urgent.act("rename", seat=1, name="W" * 24)
    page = at_home(devices, won, deleted, theirs, opponent, relaxed, urgent)
    rows = page.get_by_role("navigation", name="Your tables").get_by_role("listitem")
    texts = [
        "WWW.*Your turn.*[A-Z]23 h",
        "Ben.*Your turn.*[A-Z]2 d 23 h",
        "Ann.*Ready for game 2 of 3",
        "Waiting for .Ann",
        "Ben.*You won",
    ]
    button(page, "Show all 5").click()
    expect(rows).to_have_text([re.compile(text) for text in texts])
    expect(page).to_have_title("● 3 tables wait for you · Tiletable")
    assert deleted.token in page.evaluate("localStorage['tiletable.tables']")
    assert_sound(page)

    button(page, f"Remove {won.code} from the list").click()
    press(button(page, f"Remove {urgent.code} from the list"))
    choose(page, "Remove")
    expect(rows).to_have_count(3)
    ann.act("move", move="1@a1")
    won.act("rematch")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(rows.filter(has_text=theirs.code)).to_contain_text("Your turn")
    expect(rows.filter(has_text=won.code)).to_contain_text("Waiting for")
    page.goto(f"t/{urgent.code}")
    expect(page).to_have_title("● Your turn · Shiho · Tiletable")
    page.goto(f"t/{deleted.code}")
    expect(page.locator(".problem")).to_be_visible()
    assert deleted.token in page.evaluate("localStorage['tiletable.tables']")


def test_a_guest_starts_without_the_host_and_carries_on_by_the_seat_link(devices, server):
    ann = server.create("shiho", **SLOW)
    host = devices.laptop(ann)
    expect(host.get_by_text("your guests can start the game")).to_be_visible()
    phone = devices.phone(path=f"t/{ann.code}")
    join_as(phone, "Ben")
    expect(host).to_have_title(re.compile("Ready to start"))
    expect(players(phone)).to_have_count(2)
    expect(button(phone, "Start the game")).to_be_hidden()
    host.close()

    button(phone, "Your seat link").click()
    expect(phone.locator("dialog")).to_contain_text("Whoever has it plays as Ben")
    choose(phone, "Show the link")
    laptop = devices.laptop(path=phone.locator(".share-url").inner_text())
    choose(phone, "Close")
    button(laptop, "Start the game").click()
    expect_game(phone)
    ann.act("move", move="1@a1")
    for page in (phone, laptop):
        expect(page).to_have_title(re.compile("Your turn"))


def test_a_friends_link_leaves_the_browser_its_own_seat(devices, server):
    ann, ben = server.party("shiho")
    page = devices.phone(ben, path=f"t/{ann.code}#seat={ann.token}")
    record_texts(page, ".toasts")
    choose(page, "Play as Ann in this tab")
    expect_recorded(page, "Only this tab plays as Ann")
    expect(page).to_have_title(re.compile("Your turn"))
    assert ann.token not in page.evaluate("localStorage['tiletable.tables']")

    other = page.context.new_page()
    other.goto(f"t/{ann.code}#seat={ann.token}")
    choose(other, "Share this device with Ann")
    expect_game(other)
    from_menu(other, "Seat links")
    choose(other, "Ben")
    choose(other, "Show the link")
    expect(other.locator(".share-url")).to_contain_text(ben.token)


def test_a_hidden_tab_notifies_once_a_turn(devices, server):
    ann, ben = server.party("shiho", **SLOW)
    devices.url = f"http://localhost:{server.port}/"
    page = devices.laptop(ben, path=None)
    page.add_init_script(IN_THE_BACKGROUND)
    page.goto(f"t/{ann.code}")
    icon = page.locator("link[rel=icon]")
    record_texts(page, ".toasts")
    button(page, "Notify me").click()
    expect_recorded(page, "Notifications are on")
    ann.act("move", move="1@a1")
    expect(icon).to_have_attribute("href", re.compile("logo-waiting"))
    ben.act("move", move="1@b1")
    expect(page).to_have_title("Shiho · Tiletable")
    expect(icon).to_have_attribute("href", re.compile(r"logo\.svg"))

    page.evaluate("sessionStorage.hidden = 'yes'")
    ann.act("move", move="1@c1")
    expect(page).to_have_title(re.compile("Your turn"))
    page.goto("")
    expect(page).to_have_title(re.compile("1 table waits"))
    assert page.evaluate("sessionStorage.shown") == "Your turn;"


def test_quick_games_do_not_push_a_slow_table_out(devices, server):
    ann = server.create("shiho", **SLOW)
    page = devices.phone(ann)
    expect(page.get_by_text("This game takes days")).to_be_visible()
    codes = page.evaluate(
        """async () => {
        const root = new URL(document.documentElement.dataset.static, location.href);
        const { saveVisit, visits } = await import(`${root}web/shell/seats.js`);
        for (let n = 0; n < 40; n++) saveVisit({ code: `${n}`, tickets: [{ seat: 0, token: "" }] });
        return visits().map(({ code }) => code);
    }"""
    )
    assert codes[29:] == ["10", ann.code]

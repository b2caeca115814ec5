"""A game needs its folder and a line in the catalogue, and every page copes with what it omits."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tiletable
from tests.browser.shell.steps import assert_sound, button, players, switch_game
from tests.running import Server

RULES = '''
from msgspec import Struct

from tiletable.game import Action, Event, Game


class Tap(Action, tag="tap", frozen=True):
    """Win."""


class Tapped(Event, tag="tapped", frozen=True):
    seat: int


class State(Struct, frozen=True):
    winner: int | None = None


def view(state: State, party: object, seat: object, now: object) -> State:
    return state


GAME = Game(
    name="NAME",
    title="TITLE",
    min_players=FEWEST,
    max_players=4,
    actions=(Tap,),
    events=(Tapped,),
    initial_state=lambda *_: State(),
    decide=lambda state, context, seat, action: [Tapped(seat)],
    apply=lambda state, event: State(event.seat),
    is_over=lambda state: state.winner is not None,
    view=view,
)
'''
SCREENS = """
import { afterGame } from "../../web/shell/after-game.js";
import { fill, h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/text.js";

export function mount(root, table, signal) {
  const tap = h("button", { onclick: () => table.act({ type: "tap" }) }, t("NAME.tap"));
  return ({ status }) => fill(root, status === "over" ? afterGame(table, signal) : tap);
}
"""
MANIFEST = 'export default { title: "TITLE", screens: () => import("./screens.js"), MORE };'
GALLERY = """
export function createRecordView() {
  const node = document.createElement("output");
  const update = (record) => (node.textContent = record.seats[0].name);
  return { nodes: [node], update };
}
"""


def add_game(package, name, title, more="", fewest=1):
    folder = name.replace("-", "_")
    files = {
        "__init__.py": "",
        "play.py": RULES.replace("FEWEST", str(fewest)),
        "web/manifest.js": MANIFEST.replace("MORE", more),
        "web/screens.js": SCREENS,
        "text/en/main.json": json.dumps({"tap": "Tap!"}),
    } | ({"web/gallery.js": GALLERY} if more else {})
    for path, text in files.items():
        file = package / folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text.replace("NAME", name).replace("TITLE", title))
    catalogue = package / "catalog.py"
    line = f'    "{name}": "tiletable.{folder}",\n'
    catalogue.write_text(catalogue.read_text().replace("\n}\n", f"\n{line}}}\n"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Runs a copy of the package with two more games, of which the second has a gallery."""
    folder = tmp_path_factory.mktemp("small-games")
    package = shutil.copytree(Path(tiletable.__file__).parent, folder / "tiletable")
    add_game(package, "quick-tap", "Quick Tap")
    add_game(package, "framed", "Framed", 'gallery: () => import("./gallery.js")', fewest=2)
    with Server(folder, env={"PYTHONPATH": str(folder)}) as running:
        yield running


def test_it_is_played_from_the_home_page_in_english_whatever_the_language(devices):
    page = devices.phone(locale="de-DE")
    card = page.get_by_role("region", name="Quick Tap")
    expect(card.get_by_role("button")).to_have_count(1)
    expect(card.get_by_role("link")).to_have_count(0)
    assert_sound(page)
    card.get_by_role("button").click()
    page.locator("input[name=name]").fill("Ann")
    page.keyboard.press("Enter")
    expect(players(page)).to_have_text(["Ann"])
    expect(page.get_by_role("link", name="Regeln")).to_have_count(0)
    assert_sound(page)
    page.locator(".lobby-foot .primary").click()
    button(page, "Tap!").click()
    expect(page.locator(".after-game button")).to_have_count(3)


def test_a_table_switches_to_it_and_back(devices, server):
    ann, ben = server.party("shiho", start=False)
    host, guest = devices.laptop(ann), devices.phone(ben)
    switch_game(host, "Quick Tap")
    expect(guest.get_by_role("heading", name="Quick Tap")).to_be_visible()
    expect(guest.get_by_role("heading", name="Options")).to_be_hidden()
    switch_game(host, "Shiho")
    guest.get_by_role("heading", name="Options").click()
    expect(guest.get_by_label("Diagonals")).to_be_visible()


def test_too_few_players_are_told_of_bots_only_in_a_game_that_has_them(devices, server):
    ann = server.create("shiho")
    page = devices.laptop(ann)
    start = button(page, "Start the game")
    toast = page.locator(".toast").last

    def start_alone():
        """As if the other player left while the tap was on its way."""
        start.evaluate("start => { start.disabled = false; start.click(); }")

    start_alone()
    expect(toast).to_contain_text("add a bot")
    switch_game(page, "Framed")
    expect(page.get_by_role("heading", name="Framed")).to_be_visible()
    start_alone()
    expect(toast).to_have_text("This game needs more players. Invite someone.")


def test_it_has_no_kit_and_no_rules_page(devices):
    expect(devices.phone(path="print").locator(".kit h2")).to_have_text(["Show & Tile", "Shiho"])
    rules = devices.phone(path="rules/quick-tap")
    expect(rules.get_by_role("heading", name="There is nothing here")).to_be_visible()


def test_a_gallery_holds_games_of_each_kind_that_has_one(devices, server):
    ann, _ = server.party("quick-tap")
    gallery = f"g/{ann.act('tap')['gallery']}"
    page = devices.phone(path=gallery)
    expect(page.get_by_role("alert")).to_contain_text(
        "no finished game of Show & Tile, Telephone, Challenge, Shiho, or Framed"
    )
    for game, last_action in (("show-and-tile", "end"), ("framed", "tap")):
        ann.act("lobby", game=game)
        ann.act("start")
        ann.act(last_action)
    page.reload()
    expect(page.locator("output")).to_have_text("Ann")
    expect(page.locator("main nav a")).to_have_text(["Game 2", "Game 3"])
    page.get_by_role("link", name="Game 2").click()
    expect(page.get_by_text("No picture was revealed")).to_be_visible()

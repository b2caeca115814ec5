"""Plays real games to make the pictures under docs/images/: python -m scripts.screenshots"""

import base64
import io
import json
import tempfile
from pathlib import Path
from random import Random

import msgspec
from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.devices import PATIENCE_MS, Devices, launch_chromium
from tests.browser.shiho.board import expect_board, play_over_the_api
from tests.browser.telephone.playing import hurry_to_recap, write
from tests.running import Seat, Server
from tiletable import show_and_tile
from tiletable.challenge.outlines.solver import solve

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SHOWN_ADDRESS = "http://192.168.1.20:8000/"
TV = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 680}}
WORDS = {"Ann": "cat", "Ben": "rocket", "Chloé": "rabbit", "Dev": "boat", "Emi": "butterfly"}
LIST = "cat / kitten, rocket, rabbit, boat, butterfly"
GUESSES_AT_THE_CAT = ["a kitten", "angry teapot", "Batman", "Batman"]
SHIHO_MOVES = "1@c3 1@c2 1@d3 1@b3 2@c3 2@d3 2@c2 1@d2 1@c4 1@b2 3@d3 2@b3 3@c3 1@d4 1@b4"
CHAIN = ["a graceful swan", "swan", "a teapot?", "teapot", "a very small elephant"]
HERO = """
<body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center;
  gap: 22px; background: #f0e6cf">
<style>img {{ border: 9px solid #0b1229; border-radius: 26px }}</style>
<img src="{left}" width="232" style="margin-top: 70px">
<img src="{tv}" width="900" style="border-radius: 16px; margin-bottom: 20px">
<img src="{right}" width="232" style="margin-top: 70px">
"""


def save(page: Page, name: str) -> None:
    """Flat colours lose nothing to a palette, and the file is a third of the size."""
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        IMAGES / f"{name}.png", optimize=True
    )
    print(f"docs/images/{name}.png")


def data_url(page: Page) -> str:
    return "data:image/png;base64," + base64.b64encode(page.screenshot()).decode()


def switch_on_tv(devices: Devices, code: str) -> Page:
    tv = devices.tv(code, **TV)
    tv.get_by_text("Turn the sound on").click()
    return tv


def seat_party(server: Server, game: str, players: int, **options: object) -> list[Seat]:
    first, *others = list(WORDS)[:players]
    host = server.create(game, first, **options)
    return [host, *(server.join(host.code, name) for name in others)]


def deal_our_words(server: Server) -> list[Seat]:
    """Hands are random, so tables are opened until Ann and Ben hold the words we want."""
    while True:
        seats = seat_party(server, "show-and-tile", len(WORDS), words=LIST)
        seats[0].act("start")
        hands = [[word["word"] for card in s.state()["cards"] for word in card] for s in seats]
        if all(word in hand for word, hand in zip(WORDS.values(), hands[:2], strict=False)):
            return seats


def shoot_lobby(server: Server, devices: Devices) -> None:
    seats = seat_party(server, "show-and-tile", len(WORDS))
    for seat in seats:
        devices.phone(seat).locator(".lobby").wait_for()
    tv = switch_on_tv(devices, seats[0].code)
    expect(tv.get_by_text("Offline")).to_have_count(0)
    tv.wait_for_function("() => document.querySelector('.qr')?.naturalWidth")
    save(tv, "lobby")


def shoot_round(server: Server, devices: Devices, browser: Browser) -> None:
    ann, ben, *_ = seats = deal_our_words(server)
    tv = switch_on_tv(devices, ann.code)
    left, right = (devices.phone(seat, **PHONE) for seat in (ben, ann))
    for seat, word in zip(seats, WORDS.values(), strict=True):
        hand = [held["word"] for card in seat.state()["cards"] for held in card]
        seat.act("choose", word=word if word in hand else hand[0])
    pictures = [json.loads(show_and_tile.build(word, 1).to_json()) for word in WORDS.values()]
    for seat, picture in zip(seats, pictures, strict=True):
        seat.act("arrange", tiles=picture["tiles"])
    expect(left.locator(".editor-mat [data-tile]")).to_have_count(len(pictures[1]["tiles"]))
    building = data_url(left)
    save(left, "editor")

    ann.act("skip")
    for seat, text in zip(seats[1:], GUESSES_AT_THE_CAT, strict=True):
        seat.act("guess", artist=ann.number, text=text)
    for index, text in enumerate(["squid", "donkey", "nachos", "bow tie"]):
        right.locator(".guess-card input").nth(index).fill(text)
    guessing = data_url(right)
    ann.act("skip")
    ann.act("next")
    expect(tv.locator(".guess-said.right")).to_have_count(1)
    save(tv, "reveal")

    hero = browser.new_page(viewport={"width": 1520, "height": 600})
    hero.set_content(HERO.format(left=building, tv=data_url(tv), right=guessing))
    save(hero, "hero")


def shoot_telephone(server: Server, devices: Devices) -> None:
    ann, *_ = seats = seat_party(server, "telephone", len(CHAIN))
    ann.act("start")
    for turn, text in enumerate(CHAIN):
        for seat in seats:
            if turn % 2:
                seat.act("arrange", tiles=show_and_tile.build(text, 1).to_dict()["tiles"])
                seat.act("done")
            else:
                write(seat, text)
    hurry_to_recap(ann)
    tv = switch_on_tv(devices, ann.code)
    expect(tv.get_by_text("It ended as")).to_be_visible()
    save(tv, "telephone")


def shoot_challenge(server: Server, devices: Devices) -> None:
    lesson = json.dumps({"outlines": [{"id": "rectangle"}]})
    ann, *_ = seats = seat_party(server, "challenge", len(WORDS), lesson=lesson)
    outline = ann.act("start")["state"]["outline"]
    for seat in seats:
        tiles = solve(outline["rings"], outline["pieces"], Random(seat.number))
        seat.act("arrange", tiles=msgspec.to_builtins(tiles))
    tv = switch_on_tv(devices, ann.code)
    expect(tv.locator(".solution [data-tile]").first).to_be_visible()
    save(tv, "challenge")


def shoot_shiho(server: Server, devices: Devices) -> None:
    seats = seat_party(server, "shiho", 3)
    seats[0].act("start")
    pages = [devices.laptop(seat) for seat in seats]
    game = play_over_the_api(seats, SHIHO_MOVES.split())
    for page in pages:
        expect_board(page, game)
    save(pages[game.turn], "shiho")


def main() -> None:
    expect.set_options(timeout=PATIENCE_MS)
    flags = ["--public-url", SHOWN_ADDRESS, "--absent-seconds", "3600"]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), *flags) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        devices = Devices(browser, f"{server.url}/")
        shoot_lobby(server, devices)
        devices.close()
        shoot_round(server, devices, browser)
        devices.close()
        shoot_shiho(server, devices)
        shoot_telephone(server, devices)
        shoot_challenge(server, devices)


if __name__ == "__main__":
    main()

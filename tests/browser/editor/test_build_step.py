import time

import pytest
from playwright.sync_api import expect

from tests.browser.editor.gestures import Builder, stored, tiles_on
from tests.browser.finger import centre
from tests.browser.shell.steps import choose, from_menu
from tests.browser.show_and_tile.playing import go_offline
from tests.running import eventually


def mat_with_tiles(page):
    """Only one player builds in these tests."""
    return page.locator(".picture:has([data-tile])").first


def test_the_tv_follows_a_drag_and_no_view_takes_a_tile_from_the_finger(devices, building):
    ann, ben = building()
    tv = devices.tv(ann.code)
    expect(tv.locator(".picture")).to_have_count(2)
    page = devices.phone(ann)
    builder = Builder(page)

    def tv_shows_the_drag():
        builder.steer(7, 7)
        builder.steer(3, 4)
        return any(abs(tile.x - 3) < 0.05 for tile in tiles_on(tv.locator("main")))

    builder.take("large", 3, 4)
    eventually(tv_shows_the_drag)
    assert stored(ann) == []

    ann.act("place", tile=12, x=8, y=8, turn=0, flipped=False)
    eventually(lambda: len(builder.tiles()) == 1)
    assert builder.held_at() == pytest.approx((3, 4), abs=0.02)
    builder.let_go()
    tiles = builder.tiles()
    assert [tile.tile for tile in tiles] == [12, 0]
    eventually(lambda: stored(ann) == tiles)

    # Done is taken back by its button, and by building on.
    for take_back in (builder.done, lambda: builder.lay("small", 7, 2)):
        builder.done()
        expect(page.locator(".editor-hint")).to_contain_text("Done! Waiting for Ben…")
        eventually(lambda: ben.state()["done"] == [ann.number])
        take_back()
        eventually(lambda: ben.state()["done"] == [])
    tiles = builder.tiles()
    eventually(lambda: stored(ann) == tiles)
    page.reload()
    assert Builder(page).tiles() == tiles


def test_three_tiles_dropped_offline_reach_the_tv_once(devices, building):
    ann, _ = building()
    tv = devices.tv(ann.code)
    page = devices.phone(ann)
    builder = Builder(page)
    version = ann.view()["version"]
    go_offline(page)
    back_at = time.monotonic() + 5
    for x, shape in [(2, "large"), (5, "square"), (8, "small")]:
        builder.lay(shape, x, 5)
    page.wait_for_timeout(max(0, back_at - time.monotonic()) * 1000)
    tiles = builder.tiles()
    assert (len(tiles), stored(ann)) == (3, [])

    page.context.set_offline(False)
    eventually(lambda: tiles_on(tv.locator("main")) == tiles)
    assert builder.tiles() == stored(ann) == tiles
    assert ann.view()["version"] == version + 3


def test_a_drop_that_arrives_after_time_is_undone(devices, building):
    ann, ben = building(guess_seconds=None)
    tv = devices.tv(ann.code)
    page = devices.phone(ben)
    builder = Builder(page)
    builder.lay("large", 3, 3)
    in_time = builder.tiles()
    eventually(lambda: stored(ben) == in_time)
    go_offline(page)
    builder.lay("square", 7, 7)
    assert len(builder.tiles()) == 2
    ann.act("skip")
    page.context.set_offline(False)
    expect(builder.mat).to_have_count(0)
    expect(page.locator(".late-notice")).to_have_text(
        "Your last move arrived too late and is not in your picture."
    )

    ann.act("skip")
    while ann.state()["reveal"]["artist"] != ben.number:
        ann.act("next")
    for screen in (page, tv):
        eventually(lambda screen=screen: tiles_on(mat_with_tiles(screen)) == in_time)
    assert stored(ben) == in_time


def test_real_tiles_ask_before_they_clear_a_picture(devices, building):
    ann, _ = building(real_tiles=True)
    ann.act("use_cardboard", cardboard=False)
    page = devices.phone(ann)
    expect(Builder(page).mat).to_be_visible()
    from_menu(page, "Build with real tiles")
    page.get_by_role("button", name="Build on the screen").tap()

    builder = Builder(page)
    builder.lay("large", 3, 3)
    from_menu(page, "Build with real tiles")
    expect(page.get_by_role("dialog")).to_contain_text("The picture on your screen will be lost")
    choose(page, "Cancel")
    builder.lay("square", 7, 7)
    eventually(lambda: len(stored(ann)) == 2)
    from_menu(page, "Build with real tiles")
    choose(page, "Build with real tiles")
    expect(page.locator("h1")).to_have_text("Build with your tiles")
    assert stored(ann) == []


def test_a_refused_drop_is_undone_while_building_goes_on(devices, building):
    ann, _ = building()
    page = devices.phone(ann, path=None)

    def spoil_squares(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: server.send(text.replace('"tile":10,', '"tile":99,')))

    page.route_web_socket("**/ws", spoil_squares)
    page.goto(f"t/{ann.code}")
    builder = Builder(page)
    builder.lay("square", 3, 3)
    builder.lay("large", 7, 7)
    eventually(lambda: [tile.tile for tile in builder.tiles()] == [0])
    eventually(lambda: builder.tiles() == stored(ann))


def test_a_wrong_clock_counts_down_and_a_held_tile_is_put_down_in_time(devices, building):
    # The pause keeps the 90 seconds from running while the page loads.
    ann, _ = building(paused=True, build_seconds=90)
    page = devices.phone(ann, path=None)
    page.clock.install(time=time.time() + 2 * 3600)
    page.goto(f"t/{ann.code}")
    timer = page.locator(".editor .timer")
    expect(timer).to_have_text("90")
    ann.act("add_time", seconds=300)
    ann.act("resume")
    # Not inner_text, which is empty while the pause still hides the timer.
    eventually(lambda: 90 < int(timer.text_content()) < 390)
    expect(timer).to_be_visible()

    builder = Builder(page)
    builder.take("medium", 4, 6)
    page.clock.fast_forward(400_000)
    [tile] = eventually(lambda: builder.tiles() and stored(ann))
    assert (tile.x, tile.y) == pytest.approx((4, 6), abs=0.02)


def test_quick_taps_on_the_tray_and_the_tools_all_count(devices, building):
    ann, _ = building()
    page = devices.phone(ann)
    builder = Builder(page)
    for control, taps in (
        ("[data-shape=small]", 4),
        ("[data-tool=turn]", 3),
        ("[data-tool=undo]", 4),
    ):
        place = centre(page.locator(control))
        for _ in range(taps):
            page.touchscreen.tap(*place)
        if "turn" in control:
            assert [tile.turn for tile in builder.tiles()] == [0, 0, 0, 135]
    assert len(builder.tiles()) == 3

import pytest
from playwright.sync_api import expect

from tests.browser.editor.gestures import Builder, stored
from tests.running import eventually
from tiletable.tangram.tiles import Placement


def test_keyboard_alone(devices, building):
    ann, ben = building()
    page = devices.laptop(ann)
    builder = Builder(page, mouse=True)

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)
        return builder.tiles()

    expect(builder.mat).to_be_focused()
    assert press("Tab Enter") == [Placement(0, 5, 5)]
    assert press("r r Shift+R e e q ArrowLeft ArrowUp Shift+ArrowUp") == [
        Placement(0, 4.75, 4.7, 60)
    ]
    expect(page.locator(".editor [role=status]")).to_contain_text("Large triangle")
    assert press("Control+z") == [Placement(0, 5, 5, 60)]
    assert press("Delete") == []

    # The second square snaps to the first, and further steps pull it free again.
    assert press("4 c 4") == [Placement(10, 5, 5), Placement(11, 5, 2, 0, True)]
    assert press("ArrowDown " * 7)[1].y == 4
    assert press("ArrowUp")[1].y == 3.5
    assert [tile.tile for tile in press("PageDown")] == [11, 10]
    assert [tile.tile for tile in press("PageUp")] == [10, 11]
    press("3 Escape n Space n n")
    expect(page.locator(".editor [role=status]")).to_have_text("2 tiles selected")
    assert [tile.flipped for tile in press("f")] == [True, True, False]
    assert [tile.tile for tile in press("Backspace")] == [11]
    assert press("Control+z Control+a Delete Control+z Control+y") == []
    tiles = press("Control+z")
    eventually(lambda: stored(ann) == tiles)

    page.keyboard.press("Escape")
    press("Tab " * 10 + "Enter")
    eventually(lambda: ben.state()["done"] == [ann.number])


def test_mouse_wheel_and_finger_on_one_laptop(devices, building):
    ann, _ = building()
    page = devices.laptop(ann, has_touch=True)
    mouse, finger = Builder(page, mouse=True), Builder(page)

    def wheel_to(turn, distance):
        page.mouse.wheel(0, distance)
        eventually(lambda: mouse.tiles()[-1].turn == turn)

    mouse.lay("square", 3, 3)
    wheel_to(15, 100)
    wheel_to(30, 100)
    wheel_to(15, -100)
    mouse.use("undo")
    [first] = mouse.tiles()
    assert first.turn == 0

    finger.lay("square", 4.2, 3.15)
    assert finger.tiles()[1].x - first.x == pytest.approx(1, abs=0.001)
    assert finger.tiles()[1].y == first.y

    # Alt escapes the snap.
    page.keyboard.down("Alt")
    mouse.grab(4, 3)
    mouse.steer(4.2, 3.15)
    mouse.let_go()
    page.keyboard.up("Alt")
    assert mouse.tiles()[1].x == pytest.approx(4.2, abs=0.02)

    # Shift adds to the selection, and the right button flips it.
    page.keyboard.down("Shift")
    page.mouse.click(*mouse.pixels(3, 3))
    page.keyboard.up("Shift")
    page.mouse.click(*mouse.pixels(3, 3), button="right")
    assert [tile.flipped for tile in mouse.tiles()] == [True, True]

    # The wheel turns a tile on its way.
    mouse.take("large", 7, 7)
    level = mouse.hand.get_attribute("points")
    page.mouse.wheel(0, 100)
    expect(mouse.hand).not_to_have_attribute("points", level)
    mouse.let_go()
    finger.pointer.tap(finger.pixels(7, 7))
    tiles = finger.tiles()
    assert tiles[-1].turn == 60
    eventually(lambda: stored(ann) == tiles)

"""Without a wake lock, a video keeps a phone's display on."""

from playwright.sync_api import expect

from tests.browser.shell.steps import button

_HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def expect_silent_video(page):
    video = page.locator("video")
    expect(video).to_have_js_property("videoWidth", 16)
    expect(video).to_have_js_property("paused", False)
    assert video.evaluate("(video) => video.muted && !video.srcObject.getAudioTracks().length")
    return video.evaluate_handle("(video) => video.srcObject")


def test_a_phone_stays_awake_while_its_game_is_in_sight(server, devices):
    ann, ben = server.party("shiho")
    phone = devices.phone(ben)
    assert not phone.evaluate("'wakeLock' in navigator")
    stream = expect_silent_video(phone)

    phone.evaluate(_HIDE, True)
    expect(phone.locator("video")).to_have_count(0)
    assert not stream.evaluate("(stream) => stream.active")
    phone.evaluate(_HIDE, False)
    stream = expect_silent_video(phone)

    ann.act("kick", seat=ben.number)
    expect(button(phone, "Join")).to_be_visible()
    expect(phone.locator("video")).to_have_count(0)
    assert not stream.evaluate("(stream) => stream.active")

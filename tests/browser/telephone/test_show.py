"""The reveal with its motion on."""

from playwright.sync_api import expect

from tests.browser.show_and_tile.playing import SMALL_TV
from tests.browser.telephone.playing import expect_screen, picture, seat_party, take_turn, write
from tests.sockets import socket_of

# What stands in the limelight, each time that it changes, and what a stand-in voice is given.
_WATCH = """
    window.seen = [];
    new MutationObserver(() => {
        const turn = document.querySelector(".turn[data-place=now]");
        if (!turn) return;
        const made = turn.querySelector(".link-content:not([hidden])");
        const what = made && (made.querySelector(".speech")?.textContent
            ?? made.querySelectorAll("[data-tile]").length);
        const now = [document.querySelector("h1").textContent, what];
        if (String(now) !== String(seen.at(-1))) seen.push(now);
    }).observe(document, { subtree: true, childList: true, attributes: true });

    window.heard = [];
    const voices = [{ lang: "en-US", localService: false }, { lang: "en-GB", localService: true }];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => heard.push([text, voice.lang]);
"""


def test_each_link_is_announced_and_then_appears(server, devices):
    names = ["Ann", "Ben", "Cy"]
    ann, *others = seats = seat_party(server, names)
    ann.act("start")
    write(ann, "a cat")
    take_turn(others)
    take_turn(seats)
    tv = devices.tv(ann.code, reduced_motion="no-preference", **SMALL_TV)
    expect_screen(tv, "waiting")
    tv.evaluate(f"() => {{ {_WATCH} }}")
    with socket_of(ann):  # A recap waits only for someone who is there.
        for seat in seats:
            write(seat, "a cat")
        expect(tv.locator("h1")).to_have_text("Word for word!")
        ann.act("pause")
    _, built, read = ann.state()["reveal"]["links"]
    builder, reader = names[built["seat"]], names[read["seat"]]
    seen = [tuple(each) for each in tv.evaluate("seen")]
    tiles = [what for title, what in seen if title == f"{builder} built…"]
    assert seen[:2] == [("Ann wrote…", None), ("Ann wrote…", "a cat")]
    assert tiles[0] is None
    assert tiles[1] < tiles[-1] == len(picture(built["seat"] + 5))
    assert seen[-3:] == [
        (f"And finally, {reader}…", None),
        (f"{reader} saw…", "a cat"),
        ("Word for word!", "a cat"),
    ]
    assert tv.evaluate("heard") == [["a cat", "en-GB"]] * 2

    tv.reload()
    ann.act("resume")
    expect(tv.locator(".scene .speech")).to_have_text(["a cat", "a cat"])
    expect(tv.locator(".trail .survived")).to_have_count(1)

"""The detector of cut text, the fitting of text, and the typeface."""

import pytest
from playwright.sync_api import expect

from tests.browser.text.reader import SMALL_PHONE, find_faults

# Styles for a box and for the text in it, and what is then wrong.
PLANTED = [
    ("width: 5em; overflow: hidden; text-overflow: ellipsis", "white-space: pre", "ellipsis"),
    ("width: 5em; overflow: hidden", "white-space: pre", "is clipped"),
    ("width: 6em; height: 1.4em; overflow: hidden", "", "is clipped"),
    ("width: 5em; overflow: auto", "white-space: pre", "is clipped"),
    ("width: 5em; background: red", "white-space: pre", "spills out"),
    ("position: fixed; left: 300px", "white-space: pre", "off the screen"),
    ("width: 3em", "", "breaks “jellyfish”"),
    ("height: 0", "", "overlaps “Below”"),
]
PLANT = """([boxStyle, textStyle, tag = "span"]) => {
    const main = document.querySelector("main");
    const text = tag === "select" ? "<option>Cat<option>Giant jellyfish" : "Giant jellyfish";
    main.innerHTML = `<div><${tag} id="planted">${text}</${tag}></div><p>Below</p>`;
    main.firstChild.style.cssText = boxStyle;
    planted.style.cssText = textStyle;
}"""
LOOK = """() => {
    const { fontSize, lineHeight } = getComputedStyle(planted);
    return [parseFloat(fontSize), Math.round(planted.offsetHeight / parseFloat(lineHeight))];
}"""


@pytest.fixture
def page(devices):
    opened = devices.phone(path="nowhere", **SMALL_PHONE)
    expect(opened.locator("h1")).to_be_visible()
    return opened


def test_each_planted_fault_is_found(page):
    for box, text, fault in PLANTED:
        page.evaluate(PLANT, [box, text])
        assert [fault in found for found in find_faults(page)] == [True], (box, text)
    page.evaluate(PLANT, ["", "width: 4em", "select"])
    assert find_faults(page) == ["“Giant jellyfish” is cut in its field"]

    page.evaluate(PLANT, ["margin-top: 200vh", ""])
    assert find_faults(page) == []
    assert "is clipped" in find_faults(page, can_scroll=False)[0]


def test_a_text_shrinks_then_wraps_then_breaks_and_grows_back(page):
    page.evaluate(PLANT, ["font-size: 40px", "", "p class='one-line'"])

    def at_width(pixels):
        page.evaluate("width => planted.parentNode.style.width = `${width}px`", pixels)
        faults = find_faults(page)
        return *page.evaluate(LOOK), faults

    assert at_width(300) == (40, 1, [])
    size, lines, faults = at_width(220)
    assert (28 < size < 40, lines, faults) == (True, 1, [])
    assert at_width(150) == (28, 2, [])
    size, lines, faults = at_width(80)
    assert (16 < size < 28, lines, faults) == (True, 2, [])
    assert at_width(50)[2][-1].endswith("breaks “jellyfish”")
    assert at_width(300) == (40, 1, [])


def test_text_shows_before_the_typeface_and_is_fitted_again_when_it_comes(devices):
    page = devices.phone(path=None, **SMALL_PHONE)
    held = []
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto("nowhere", wait_until="domcontentloaded")
    expect(page.locator("h1")).to_be_visible()
    assert set(page.evaluate("[...document.fonts].map((face) => face.display)")) == {"swap"}
    wide = "font: 800 40px 'Baloo 2', 'DejaVu Sans'; width: 300px"
    page.evaluate(PLANT, [wide, "", "p class='one-line'"])
    expect(page.locator("#planted")).not_to_have_css("font-size", "40px")

    with page.expect_response("**/*.woff2") as loading:
        held[0].continue_()
    expect(page.locator("#planted")).to_have_css("font-size", "40px")
    assert loading.value.headers["content-type"] == "font/woff2"
    assert "immutable" in loading.value.headers["cache-control"]

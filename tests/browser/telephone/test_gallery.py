"""A finished game's chains, and the image that one is saved as."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.shell.steps import assert_sound, button, press
from tests.browser.telephone.playing import picture, seat_party, take_turn, write

TEXTS = [
    "a very small penguin who is late for his own wedding and has lost <b>both</b> &c",
    "Donaudampfschifffahrtsgesellschaftskapitänsmützenfabrikantenwitwenrentenbescheid",
    "月の上でスキーをしている、とても小さなペンギンが結婚式に遅れて急いでいるところ",
    "פינגווין קטן מאוד שמאחר לחתונה של עצמו!",
    "👨‍👩‍👧‍👦" * 11,
]
# For each text of a saved chain: its lines, its direction, and whether they lie in their card.
READ_POSTER = """async (texts) => {
    const base = document.querySelector("link[href$='gallery/gallery.css']").href;
    const { chainPoster } = await import(new URL("poster.js", base));
    const seat = { name: "Ann", bot: false, avatar: { figure: "fox", colours: ["red", "blue"] } };
    const poster = await chainPoster(texts.map((text) => ({ seat: 0, text })), [seat]);
    document.body.append(poster);
    return [...poster.querySelectorAll("[clip-path]")].map(({ lastChild: words }) => {
        const [inner, outer] = [words.getBBox(), words.previousSibling.getBBox()];
        return {
            lines: [...words.children].map((line) => line.textContent),
            direction: words.getAttribute("direction"),
            inside: inner.x > outer.x && inner.x + inner.width < outer.x + outer.width
                && inner.y > outer.y && inner.y + inner.height < outer.y + outer.height,
        };
    });
}"""


def play(server):
    """Ben's chain is the favourite."""
    host, *others = seats = seat_party(server, ["Ann", "Ben", "Cy"])
    host.act("start")
    write(others[0], "<b>jam & gravy")
    take_turn([host, others[1]])
    take_turn(seats)
    take_turn(seats)
    host.act("skip")
    for seat in seats:
        seat.act("favourite", chain=1)
    return seats


def saved_colours(page, story):
    """The name of the file, and how many pixels it has of each colour."""
    with page.expect_download() as download:
        press(button(story, "Save as image"))
    with Image.open(download.value.path(), formats=["PNG"]) as image:
        counted = image.convert("RGB").getcolors(image.width * image.height)
    return download.value.suggested_filename, {bytes(rgb).hex(): n for n, rgb in counted}


def test_a_gallery_shows_replays_and_saves_each_chain(server, devices):
    host, *_ = play(server)
    links = host.record()["chains"][1]
    phone = devices.phone(path=f"g/{host.view()['gallery']}", reduced_motion="no-preference")
    expect(phone.locator(".story h2")).to_have_text(["Ben’s chain", "Ann’s chain", "Cy’s chain"])
    story = phone.locator(".story").first
    expect(story.get_by_role("img", name="3 votes")).to_be_visible()
    expect(story.locator(".speech")).to_have_text(["<b>jam & gravy", links[2]["text"]])
    expect(phone.locator(".hide-button:visible")).to_have_count(0)
    assert_sound(phone)

    tiles = picture(links[1]["seat"] + 5)
    keeps_its_tile = """(story) => {
        const [tile] = story.querySelectorAll("[data-tile]");
        story.querySelector(".replay").click();
        return tile.isConnected;
    }"""
    assert not story.evaluate(keeps_its_tile), "the replay begins on an empty mat"
    expect(story.locator("[data-tile]")).to_have_count(len(tiles))

    name, colours = saved_colours(phone, story)
    assert name == "telephone-b-jam-gravy.png"
    assert colours[story.locator("[data-tile]").last.get_attribute("fill")[1:]] > 1000

    read = phone.evaluate(READ_POSTER, TEXTS)
    assert [text["inside"] for text in read] == [True] * len(TEXTS)
    english, german, japanese, hebrew, emoji = (text["lines"] for text in read)
    rejoined = [" ".join(english), "".join(german), "".join(japanese), " ".join(hebrew)]
    assert rejoined == TEXTS[:4]
    assert min(map(len, (english, german, japanese, hebrew, emoji))) > 1
    assert "".join(emoji).count("👨‍👩‍👧‍👦") == sum(line.count("👨‍👩‍👧‍👦") for line in emoji) == 11
    assert [text["direction"] for text in read] == ["ltr", "ltr", "ltr", "rtl", "ltr"]


def test_the_owner_hides_a_link_of_an_earlier_game_from_the_saved_image_too(server, devices):
    host, *_ = play(server)
    host.act("lobby", game="shiho")
    owner = devices.laptop(host, path=f"g/{host.view()['gallery']}")
    story = owner.locator(".story").first
    fill = story.locator("[data-tile]").last.get_attribute("fill")[1:]
    text, artwork, _ = story.locator(".hide-button").all()
    for shown in ("Hidden", "<b>jam & gravy", "Hidden"):
        press(text)
        expect(story.locator(".speech").first).to_have_text(shown)
    press(story.locator(".replay"))
    press(artwork)
    expect(story.locator(".mat-cover")).to_have_text("Hidden")
    expect(story.locator("[data-tile], .replay:visible")).to_have_count(0)
    assert_sound(owner)
    name, colours = saved_colours(owner, story)
    assert (name, colours.get(fill, 0)) == ("telephone.png", 0)

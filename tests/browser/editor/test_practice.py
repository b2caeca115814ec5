import msgspec
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.editor.gestures import Builder, tiles_on
from tests.browser.shell.steps import button, choose
from tiletable.tangram.artwork import Artwork
from tiletable.words.deck import deck_words, easy_words


def test_the_bot_says_what_it_sees_and_shows_how(devices):
    page = devices.phone(path=None)
    words = iter(["cat", "house"])
    page.route("**/word", lambda route: route.fulfill(json={"word": next(words), "star": False}))
    page.goto("practice")
    heading, speech = page.locator("h1"), page.locator(".practice-bot [role=status]")
    expect(heading).to_have_text("cat")
    builder = Builder(page)

    with page.expect_response("**/guess") as asked:
        builder.lay("large", 4, 4)
    assert "cat" not in asked.value.request.post_data
    expect(speech).to_contain_text(f"I see: {asked.value.json()['guesses'][0]}.")
    assert_accessible(page)

    page.route(
        "**/guess", lambda route: route.fulfill(json={"guesses": ["cat"], "guesser": "light"})
    )
    with page.expect_response("**/build") as built:
        page.get_by_role("button", name="Show me how").click()
    example = msgspec.convert(built.value.json()["artwork"], Artwork)
    expect(page.locator("dialog [data-tile]")).to_have_count(len(example.tiles))
    assert tiles_on(page.locator("dialog")) == list(example.tiles)
    assert_accessible(page)
    page.get_by_role("button", name="Put it on my mat").click()
    expect(speech).to_contain_text("You did it!")

    page.reload()
    expect(heading).to_have_text("cat")
    builder = Builder(page)
    assert builder.tiles() == list(example.tiles)

    for width, height in [(360, 640), (640, 360), (640, 290)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in (heading, speech, builder.mat, page.get_by_role("button", name="Show me how")):
            expect(part).to_be_in_viewport(ratio=0.99)

    builder.use("clear")
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_be_enabled()
    page.get_by_role("button", name="New word").click()
    expect(heading).to_have_text("house")
    expect(undo).to_be_disabled()


def test_a_new_word_asks_before_it_clears_an_unfinished_picture(devices):
    page = devices.phone(path=None)
    words = iter(["cat", "house"])
    page.route("**/word", lambda route: route.fulfill(json={"word": next(words), "star": False}))
    seen = {"guesses": ["hat", "boat"], "guesser": "light"}
    page.route("**/guess", lambda route: route.fulfill(json=seen))
    page.goto("practice")
    expect(page.locator("h1")).to_have_text("cat")
    builder = Builder(page)
    builder.lay("large", 4, 4)
    button(page, "New word").tap()
    choose(page, "Cancel")
    assert len(builder.tiles()) == 1
    button(page, "New word").tap()
    choose(page, "New word")
    expect(page.locator("h1")).to_have_text("house")
    assert builder.tiles() == []


def test_a_word_is_searched_for_or_drawn_from_the_easy_ones(devices):
    page = devices.phone(path="practice", locale="de-DE")
    heading, words = page.locator("h1"), page.locator(".practice-words .button")
    button(page, "Wort aussuchen").tap()
    expect(words).to_have_count(len(deck_words()))
    page.get_by_label("Nur leichte Wörter").check()
    expect(words).to_have_count(len(easy_words()))
    assert_accessible(page)
    page.get_by_role("searchbox").fill("xyz")
    expect(page.locator("dialog")).to_contain_text("auf keiner Karte")
    page.get_by_role("searchbox").fill("boot")
    expect(words).to_contain_text(["Boot", "U-Boot", "Kanu"])
    page.get_by_role("searchbox").fill(" KANGU")
    choose(page, "Känguru")
    expect(heading).to_have_text("Känguru")

    page.reload()
    with page.expect_request("**/word") as asked:
        button(page, "Neues Wort").tap()
    assert asked.value.post_data_json["easy"]
    expect(heading).not_to_have_text("Känguru")
    assert heading.inner_text() in easy_words("de")

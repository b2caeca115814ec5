from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tests.browser.challenge.finished_games import play_outlines_then_a_word
from tests.browser.challenge.playing import seat_class, vote_for_the_lowest_seats
from tests.browser.shell.steps import assert_sound, button
from tests.browser.show_and_tile.playing import CAT
from tests.browser.show_and_tile.test_gallery import SVG, saved

NAMES = ["Ann", "Ben", "Cy", "Di"]


def test_the_gallery_shows_and_saves_solutions_and_pictures(server, devices):
    host, *_ = play_outlines_then_a_word(server, NAMES, title="<b>Halves")
    phone = devices.phone(path=f"g/{host.view()['gallery']}")
    expect(phone.locator(".exhibit .player-name")).to_have_text(NAMES)
    expect(phone.locator(".exhibit-place")).to_have_text(["1", "2", "3"])
    expect(phone.locator(".score")).to_have_text(["1000", "667", "333", "0"])
    expect(phone.locator(".hide-button")).to_have_count(0)
    assert_sound(phone)

    phone.locator(".exhibit").first.tap()
    expect(phone.locator("dialog li")).to_contain_text("6 of 6 votes")
    assert len(ElementTree.parse(saved(phone, "SVG")).findall(f".//{SVG}polygon")) == len(CAT)
    with Image.open(saved(phone, "GIF"), formats=["GIF"]) as gif:
        assert gif.n_frames > 1
    button(phone, "Close").tap()

    phone.get_by_role("link", name="Game 1").tap()
    expect(phone.locator(".gallery-round h2")).to_have_text(["<b>Halves", "Cat"])
    cards = phone.locator(".exhibit")
    expect(cards).to_contain_text(["and one more", "Ben", "One way to do it"])
    cards.first.tap()
    expect(phone.locator("dialog li")).to_contain_text(["Ann", "one hint"])
    assert_sound(phone)


def test_the_link_of_a_class_ranks_only_the_best(server, devices):
    names = [f"Kid {number}" for number in range(1, 7)]
    teacher, pupils = seat_class(server, names, task="words", rounds=1, words="cat")
    teacher.act("start")
    for seat in pupils:
        # The later the seat, the better its picture does.
        seat.act("place", tile=0, x=5, y=5, turn=10 - seat.number, flipped=False)
    teacher.act("skip")
    for seat in pupils:
        vote_for_the_lowest_seats(seat)
    while teacher.view()["status"] == "playing":
        teacher.act("skip")

    # The pairs are dealt by chance, so a place may be shared.
    record = teacher.record()
    pictures = record["rounds"][0]["pictures"]
    best = [names[row["artist"] - 1] for row in pictures if row["place"] <= 3]
    rest = [name for name in names if name not in best]
    leaders = [str(row["score"]) for row in record["standings"] if row["place"] <= 3]
    phone = devices.phone(path=f"g/{teacher.view()['gallery']}")
    expect(phone.locator(".exhibit .player-name")).to_have_text(best + rest)
    expect(phone.locator(".exhibit", has_text="votes")).to_have_count(len(best))
    expect(phone.locator(".score")).to_have_text(leaders)


def test_the_owner_hides_a_solution_of_an_earlier_game(server, devices):
    host, *_ = play_outlines_then_a_word(server, NAMES)
    owner = devices.laptop(path=None, storage_state=devices.holding(host))
    owner.goto(f"g/{host.view()['gallery']}/1")
    visitor = devices.phone(path=None)
    visitor.clock.install()
    visitor.goto(owner.url)
    visitor.locator(".exhibit").first.tap()
    expect(visitor.locator("dialog [data-tile]").first).to_be_attached()

    for cover in ("Hidden", "", "Hidden"):
        button(owner, "Hide the picture by Ann and Cy").click()
        expect(owner.locator(".exhibit .player-name")).to_have_text(["Ann", "Ben"])
        expect(owner.locator(".mat-cover")).to_have_text([cover, "", ""])
    assert_sound(owner)
    visitor.clock.fast_forward(30_000)
    expect(visitor.locator("dialog .mat-cover")).to_have_text("Hidden")
    expect(visitor.locator("dialog [data-tile], .picture-tools")).to_have_count(0)


def test_the_rules_say_whose_game_it_is(devices):
    phone = devices.phone(path="rules/challenge")
    expect(phone.locator("main")).to_contain_text("Challenge is Tiletable’s own game")
    expect(phone.locator(".outline-mat")).to_have_count(3)
    assert_sound(phone)

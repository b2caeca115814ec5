"""No text is cut, or lies on another, on any screen of a small phone or a TV."""

import pytest

from tests.browser.shiho.board import play_over_the_api
from tests.browser.show_and_tile.playing import CAT, UNTIMED, build_cats, choose_first
from tests.browser.text.reader import UNBROKEN_NAME, Reader
from tests.browser.words import lines_of
from tests.shiho.play.tables import SIX_STACKS
from tiletable.words.deck import deck_words

# The first two are as long as a name may be.
NAMES = ["Maximiliane Oberhausener", UNBROKEN_NAME, "Łucja Wiśniewska", "Jo"]
MORE_NAMES = [f"Marie-Madeleine Dumont {number}" for number in range(8)]
MENU = "shell.menu"


@pytest.fixture(params=["en", "de", "es", "fr"])
def reader(request, devices, tmp_path):
    return Reader(devices, request.param, tmp_path)


def longest_words(language):
    """The deck's words with the longest part that cannot wrap, and then the longest of all."""
    words = [entry.word for entry in deck_words(language)]
    by_part = sorted(words, key=lambda word: max(map(len, word.split())))
    return list(dict.fromkeys(by_part[:-3:-1] + sorted(words, key=len)[-2:]))


def seat_party(server, game, names, **options):
    host = server.create(game, names[0], **options)
    return [host, *(server.join(host.code, name) for name in names[1:])]


def test_show_and_tile(server, reader):
    phone, tv = both = reader.phone, reader.tv
    words = longest_words(reader.language)
    options = {"rounds": 1, "build_seconds": 3600, "guess_seconds": 3600, "real_tiles": True}
    options |= {"language": reader.language, "words": words[0]}
    host, *_ = seats = seat_party(server, "show-and-tile", NAMES, **options)
    phone.goto(f"t/{host.code}")
    reader.read("join", ".join")
    reader.read_dialog("shell/table.reclaim")
    tv.goto(f"t/{host.code}/screen")
    phone.goto("about:blank")
    reader.sit(host)
    reader.read("lobby", ".lobby", *both)
    reader.read_dialog("shell/avatars.pick")
    reader.read_dialog("words.change")
    reader.read_dialog("shell/table.add_bot")
    reader.read_dialog(MENU)
    for entry in ("invite", "host_link", "leave", "delete"):
        reader.read_dialog(MENU, f"shell/table.{entry}")

    host.act("start")
    reader.read("choose", "[data-step=choose]", *both)
    for seat in seats:
        seat.act("use_cardboard", cardboard=False)
    chosen = choose_first(seats)
    for seat in seats:
        seat.act("arrange", tiles=CAT)
    reader.read("build", "[data-step=build]", *both)
    reader.read_dialog("tangram.more")
    reader.read_dialog(MENU)
    for entry in ("change_timers", "hide_a_picture", "end"):
        reader.read_dialog(MENU, f"tangram/stage.{entry}")
    reader.read_dialog(MENU, "shell/table.people_settings")
    host.act("pause")
    reader.read("pause", ".pause", *both)
    host.act("resume")

    host.act("skip")
    for seat in seats:
        for artist in set(chosen) - {seat.number}:
            seat.act("guess", artist=artist, text=words[(seat.number - 1) % len(words)])
    reader.read("guess", "[data-step=guess]", *both)
    host.act("skip")
    reader.read("guesses", ".guess-said", *both)
    state = host.act("next")["state"]
    reader.read("word", "[data-step=reveal] .starred-word", *both)
    while state["step"] == "reveal":
        state = host.act("next")["state"]
    reader.read("favourite", "[data-step=favourite]", *both)
    for seat in seats:
        seat.act("favourite", round=1, artist=int(seat is host))
    reader.read("finale", ".podium", *both)
    reader.read_dialog(MENU, "shell/table.gallery_link")

    phone.goto(f"g/{host.view()['gallery']}")
    reader.read("gallery", ".exhibit")
    phone.locator(".exhibit").first.dispatch_event("click")
    reader.read_open_dialog("picture")
    reader.assert_whole()


@pytest.mark.parametrize("reader", ["fr"], indirect=True)
def test_twelve_long_names_on_the_tv(server, reader):
    """In the wordiest language alone, since it is the names that take the room."""
    tv, word = reader.tv, longest_words(reader.language)[0]
    options = {"rounds": 1, "words": word, **UNTIMED}
    host, *_ = seats = seat_party(server, "show-and-tile", NAMES + MORE_NAMES, **options)
    tv.goto(f"t/{host.code}/screen")
    reader.read("full lobby", ".lobby .name", tv)
    host.act("start")
    reader.read("full choose", "[data-step=choose]", tv)
    host.act("skip")
    reader.read("full build", "[data-step=build]", tv)
    build_cats(seats)
    for seat in seats[1:]:
        seat.act("guess", artist=0, text=f"{word} {seat.number}")
    host.act("skip")
    host.act("next")
    reader.read("full reveal", "[data-step=reveal] .starred-word", tv)
    host.act("end")
    reader.read("full finale", ".podium", tv)
    reader.assert_whole()


def test_a_shared_device_real_tiles_and_approval(server, reader):
    phone, tv = both = reader.phone, reader.tv
    options = {"rounds": 1, "words": longest_words(reader.language)[-1], **UNTIMED}
    host, guest = seat_party(server, "show-and-tile", NAMES[:2], real_tiles=True, **options)
    tv.goto(f"t/{host.code}/screen")
    reader.sit(host)
    reader.press("shell/table.add_local")
    phone.locator("dialog input").fill(MORE_NAMES[0])
    phone.keyboard.press("Enter")
    phone.wait_for_selector(f".lobby :text('{MORE_NAMES[0]}')")
    host.act("start")
    reader.read("cover", ".pass-cover")
    skip_to(host, "build")
    reader.read("real tiles", "[data-step=build]", *both)
    skip_to(host, "reveal")
    reader.read("guessing aloud", "[data-screen=aloud]", *both)
    while host.act("next")["state"]["reveal"]["word"] is None:
        pass
    reader.read("who was right", "[data-step=reveal] .starred-word", *both)

    host.act("lobby")
    host.act("kick", seat=2)
    host.act("options", options={"real_tiles": False, "approve": True})
    host.act("start")
    skip_to(host, "build")
    build_cats([host, guest])
    reader.read("approval", "[data-step=review]", *both)
    reader.assert_whole()


def skip_to(host, step):
    while host.state()["step"] != step:
        host.act("skip")


def test_shiho(server, reader):
    _, tv = both = reader.phone, reader.tv
    host, guest = seats = seat_party(server, "shiho", NAMES[:2])
    tv.goto(f"t/{host.code}/screen")
    reader.sit(host)
    reader.read("Shiho's lobby", ".lobby", *both)
    assert len(lines_of(reader.phone.locator(".invite .address"), str(server.port))) == 1
    host.act("start")
    play_over_the_api(seats, SIX_STACKS)
    reader.read("Shiho", f"[data-played='{len(SIX_STACKS)}']", *both)
    reader.read_dialog("shiho.resign")
    guest.act("offer_draw")
    reader.read("offer of a draw", ".shiho-question p")
    host.act("resign")
    reader.read("Shiho's end", ".shiho-stage[data-over]", *both)
    reader.press("shiho.review")
    reader.read("review", ".shiho-review .shiho-counter")

    host.act("lobby")
    host.act("options", options={"size": 7, "games": 3, "clock": {"seconds": 1200}})
    for name in MORE_NAMES[:4]:
        server.join(host.code, name)
    host.act("start")
    reader.press("shell/finished.to_table")
    reader.read("six players", ".shiho-table .many", *both)
    server.call("POST", f"/api/tables/{host.code}/claims", {"seat": guest.number})
    reader.read("request for a seat", ".claim")
    reader.read_dialog(MENU, "shell/table.finished")
    reader.phone.goto("")
    reader.read("home", ".waits, .table-clock:visible")
    reader.read_dialog("show-and-tile/home.play_bots")
    reader.assert_whole()


def test_other_pages(reader):
    for path, selector in {
        "timer": ".dial",
        "print": ".kit",
        "rules/show-and-tile": "main h2",
        "rules/shiho": "main h2",
        "shiho/lesson": ".shiho-player",
        "shiho/puzzles": ".shiho-player",
        "shiho/review": "textarea",
    }.items():
        reader.phone.goto(path)
        reader.read(path.replace("/", " "), selector)

    reader.phone.goto("practice")
    reader.press("show-and-tile/practice.pick")
    reader.read("words to practise", ".practice-words .button")
    word = longest_words(reader.language)[-1]
    reader.phone.locator(".practice-words .button", has_text=word).dispatch_event("click")
    reader.read("practice", f'.editor-word:has-text("{word}")')
    reader.phone.locator(".editor-slot").first.dispatch_event("click")
    reader.read("a tile's tools", ".editor-tools .editor-tool")
    reader.assert_whole()


@pytest.mark.parametrize("reader", ["en"], indirect=True)
def test_long_names_leave_the_winner_in_the_podiums_top_row(server, reader):
    host, second, *_ = seats = seat_party(server, "show-and-tile", NAMES, rounds=1, **UNTIMED)
    host.act("start")
    chosen = choose_first(seats)
    build_cats(seats)
    second.act("guess", artist=host.number, text=chosen[host.number])
    skip_to(host, "over")
    reader.sit(host)
    reader.read("podium", ".podium [data-place='2']")
    feet = reader.phone.locator(".podium > li").evaluate_all(
        "all => all.map(member => member.offsetTop + member.offsetHeight)"
    )
    assert feet[0] == min(feet)
    reader.assert_whole()

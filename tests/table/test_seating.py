import pytest

from tests.tabletop import Tabletop, code_of
from tiletable.table import seating


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" sam ", "name_taken"),
        ("S\u200bam", "name_taken"),
        ("Ｓａｍ", "name_taken"),
        ("Sаm", "name_taken"),
        ("\u200b", "name_empty"),
        ("\u3164\u2800", "name_empty"),
        ("\u0301", "name_empty"),
        ("   ", "name_empty"),
        ("a" * 25, "name_too_long"),
        ("a\x07b", "name_unprintable"),
        ("Mr Poop", "name_rude"),
    ],
)
def test_a_name_is_refused_with_a_reason(name, code):
    table = Tabletop("shiho", blocked=["poop"])
    table.join("Sam")
    assert code_of(table.join, name) == code


@pytest.mark.parametrize("name", ["李", "محمد", "👩‍👩‍👧" * 8, "<b>Jo</b>", "Sám", "O'Neil"])
def test_names_in_any_script_stay_as_typed(name):
    table = Tabletop("shiho")
    table.join("Sam")
    table.join(name)
    assert table.view()["seats"][1]["name"] == name


def test_seats_never_renumber_and_a_freed_name_can_be_used_again():
    table = Tabletop("shiho", 3)
    table.act(0, "kick", seat=1)
    assert table.join("Player 1") == 3
    assert [seat["left"] for seat in table.view()["seats"]] == [False, True, False, False]


def test_a_full_table_still_has_room_in_its_audience():
    table = Tabletop("show-and-tile", 12)
    assert code_of(table.join, "Late") == "table_full"
    for number in range(100):
        table.join(f"Fan {number}", "audience")
    assert code_of(table.join, "Later", "audience") == "table_full"
    assert code_of(table.act, 12, "set_role", seat=12, role="player") == "table_full"
    table.act(0, "set_role", seat=0, role="presenter")
    assert table.act(0, "set_role", seat=12, role="player")["seats"][12]["role"] == "player"


def test_a_locked_table_and_a_running_game_of_shiho_take_nobody():
    table = Tabletop("shiho", 2)
    table.act(0, "settings", settings={"locked": True})
    assert code_of(table.join, "Late") == "table_locked"
    table.act(0, "settings", settings={"locked": False})
    table.act(0, "start")
    assert code_of(table.join, "Late") == "game_running"


def test_bots_get_names_of_their_own():
    table = Tabletop("show-and-tile")
    table.join("Pixel")
    for _ in range(11):
        table.act(0, "add_bot", level="easy")
    assert len({seat["name"] for seat in table.view()["seats"]}) == 12


def test_a_player_stands_in_for_an_absent_host_until_they_return():
    table = Tabletop("shiho", 3)
    table.wait(absent={0, 1})
    assert (table.view()["host"], table.view()["owner"]) == (2, 0)
    table.wait(absent={0})
    assert table.view()["host"] == 2
    assert code_of(table.act, 2, "hand_host", seat=1) == "owner_only"
    table.wait(absent=())
    assert table.view()["host"] == 0


def test_a_host_who_leaves_is_followed_by_a_person_and_never_by_a_bot():
    table = Tabletop("shiho", 1)
    table.act(0, "add_bot", level="easy")
    table.act(0, "leave")
    assert table.view()["host"] is None
    table.join("Next")
    assert (table.view()["host"], table.view()["owner"]) == (2, 2)


def test_a_pupil_who_stands_in_cannot_take_a_teachers_table():
    table = Tabletop("show-and-tile")
    table.join("Teacher", "presenter")
    table.join("Pupil")
    table.join("Other")
    table.wait(absent={0})
    assert code_of(table.act, 1, "kick", seat=0) == "owner_only"
    assert code_of(table.act, 1, "settings", settings={"family_filter": False}) == "owner_only"
    assert table.act(1, "start")["status"] == "playing"


def test_a_new_presenter_is_no_way_into_a_full_table():
    assert code_of(Tabletop("shiho", 1).join, "Sneak", "presenter") == "host_only"


def test_only_the_host_sees_and_answers_a_claim():
    table = Tabletop("shiho", 2)
    table.run(lambda now, _: seating.claim(now, 1, "new hash"))
    (claim,) = table.view(0)["claims"]
    assert table.view(1)["claims"] == table.view()["claims"] == []
    assert code_of(table.act, 1, "approve_claim", claim=claim["claim"]) == "host_only"
    assert table.act(0, "approve_claim", claim=claim["claim"])["claims"] == []
    assert table.table.meta.token_hashes[1] == "new hash"


def test_someone_who_was_kicked_cannot_claim_the_seat():
    table = Tabletop("shiho", 2)
    table.act(0, "kick", seat=1)
    assert code_of(table.run, lambda now, _: seating.claim(now, 1, "new hash")) == "no_seat"


def test_any_seat_says_which_device_it_is_on():
    table = Tabletop("shiho", 2)
    table.act(1, "set_device", device=7)
    assert [seat["device"] for seat in table.view()["seats"]] == [None, 7]
    assert "set_device" not in table.view(0)["host_actions"]

import pytest

from tests.games import SHORTEST_WIN
from tests.tabletop import Tabletop, code_of
from tiletable.table import seating


def hosts(table):
    return table.view()["host"], table.view()["owner"]


def claim(table, seat, token_hash="new hash"):
    table.run(lambda now, _: seating.claim(now, seat, token_hash))
    return table.table.meta.claims[-1].claim


def classroom(presents, **options):
    table = Tabletop("show-and-tile", **options)
    table.join("Teacher", "presenter" if presents else "player")
    table.join("Pupil")
    table.join("Other")
    table.act(0, "start")
    return table


def test_a_newcomer_stands_in_only_once_the_owner_has_been_back():
    table = Tabletop("shiho", 1)
    table.wait(absent={0})
    table.join("Newcomer")
    assert hosts(table) == (0, 0)
    assert code_of(table.act, 1, "kick", seat=0) == "host_only"
    table.wait(absent=())
    table.wait(absent={0})
    assert hosts(table) == (1, 0)
    assert table.replayed() == table.table


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("kick", {"seat": 0}),
        ("rename", {"seat": 0, "name": "Gone"}),
        ("set_role", {"seat": 0, "role": "audience"}),
        ("hand_host", {"seat": 1}),
        ("revoke_gallery", {}),
        ("open_gallery", {}),
        ("settings", {"settings": {"locked": True}}),
    ],
)
def test_a_stand_in_never_gains_the_table(kind, fields):
    table = Tabletop("shiho", 3)
    table.wait(absent={0})
    assert code_of(table.act, 1, kind, **fields) == "owner_only"


def test_a_stand_in_keeps_the_game_going():
    table = Tabletop("shiho", 3)
    table.act(0, "start")
    table.act(0, "pause")
    table.wait(absent={0})
    assert {"resume", "kick"} <= set(table.view(1)["host_actions"])
    assert table.view(2)["host_actions"] == []
    assert not table.act(1, "resume")["paused"]
    number = claim(table, 2)
    assert code_of(table.act, 1, "approve_claim", claim=number) == "seat_in_use"
    table.wait(absent={0, 2})
    table.act(1, "approve_claim", claim=number)
    assert table.act(1, "kick", seat=2)["seats"][2]["left"]


def test_only_the_owner_answers_a_claim_to_the_owners_seat():
    table = Tabletop("shiho", 2)
    table.wait(absent={0})
    number = claim(table, 0)
    assert table.view(1)["claims"] == []
    assert code_of(table.act, 1, "approve_claim", claim=number) == "owner_only"
    table.wait(absent=())
    assert table.view(0)["claims"] == [{"claim": number, "seat": 0}]


def test_an_owner_who_leaves_gives_the_table_to_a_guest_but_its_games_to_no_stranger():
    table = Tabletop("shiho", 2)
    table.act(0, "start")
    for move in SHORTEST_WIN:
        table.act(table.state()["turn"], "move", move=move)
    table.act(0, "leave")
    assert hosts(table) == (1, 1)
    table.act(1, "leave")
    table.join("Stranger")
    assert hosts(table) == (None, None)


def test_a_game_that_ends_as_the_last_guest_leaves_goes_to_no_stranger():
    table = Tabletop("shiho", 1)
    table.act(0, "add_bot")
    table.act(0, "start")
    table.act(0, "leave")
    table.join("Stranger")
    assert hosts(table) == (None, None)


def test_a_stand_in_cannot_start_a_review_that_only_the_owner_could_end():
    table = Tabletop("show-and-tile", 2)
    table.wait(absent={0})
    assert code_of(table.act, 1, "options", options={"approve": True}) == "owner_only"


def test_a_teacher_is_still_one_in_the_other_game():
    table = classroom(presents=False, approve=True)
    table.act(0, "lobby", game="shiho")
    table.wait(absent={0})
    assert code_of(table.act, 1, "rename", seat=2, name="Silly") == "owner_only"
    assert table.view(1)["owner_is_teacher"]
    assert not classroom(presents=False).view()["owner_is_teacher"]


@pytest.mark.parametrize("presents", [True, False])
def test_a_review_waits_for_the_teacher(presents):
    table = classroom(presents, approve=True)
    table.act(0, "skip")
    table.act(2, "place", tile=0, x=5, y=5)
    table.act(0, "skip")
    for of in ("pictures", "guesses"):
        table.wait(absent={0})
        assert hosts(table) == (1, 0)
        assert table.state(1)["review"] == {"of": of, "guesses": []}
        assert bool(table.state(1)["mats"][2]["tiles"]) == (of == "guesses")
        for kind in ("approve", "skip", "end", "lobby"):
            assert code_of(table.act, 1, kind) == "owner_only"
        table.wait(absent=())
        if table.act(0, "approve")["state"]["step"] == "guess":
            table.act(1, "guess", artist=2, text="something rude")
            table.act(0, "skip")
    assert table.state()["step"] == "reveal"


@pytest.mark.parametrize(("presents", "approve"), [(True, False), (False, True)])
def test_a_teachers_pause_waits_for_the_teacher(presents, approve):
    table = classroom(presents, approve=approve)
    table.act(0, "pause")
    table.wait(absent={0})
    assert code_of(table.act, 1, "resume") == "owner_only"
    assert code_of(table.act, 1, "skip") == "host_only"
    table.wait(absent=())
    table.act(0, "resume")
    table.wait(absent={0})
    table.act(1, "pause")
    assert not table.act(1, "resume")["paused"]


def test_no_number_of_claims_pushes_out_an_earlier_one():
    table = Tabletop("shiho", 2)
    real = claim(table, 1, "real")
    for number in range(seating.MAX_CLAIMS - 1):
        claim(table, 1, f"junk {number}")
    assert code_of(claim, table, 1) == "too_many_claims"
    assert table.act(0, "approve_claim", claim=real)["claims"] == []
    assert table.table.meta.token_hashes[1] == "real"


def test_nine_players_who_switch_to_shiho_start_once_two_sit_out():
    table = Tabletop("show-and-tile", 9)
    table.act(0, "lobby", game="shiho")
    assert code_of(table.act, 0, "start") == "too_many_players"
    table.act(7, "set_role", seat=7, role="audience")
    table.act(0, "set_role", seat=8, role="audience")
    assert code_of(table.join, "Fan", "audience") == "table_full"
    assert table.act(0, "start")["state"]["players"] == list(range(7))

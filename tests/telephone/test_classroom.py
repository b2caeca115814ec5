"""The family filter, approval, hiding, and a game that is cut short."""

from random import Random

import pytest

from tests.tabletop import code_of
from tests.telephone.tables import Telephone
from tiletable.table import records
from tiletable.telephone.play.actions import HideLink


def test_a_rude_text_is_caught_and_can_be_reworded():
    top = Telephone()
    assert top.act(0, "write", text="sh1t")["state"]["caught"]
    assert not top.act(0, "write", text="shirt")["state"]["caught"]
    top.act(1, "write", text="sh1t")
    top.act(0, "skip")
    top.play_step()
    top.act(top.holder(2), "write", text="sh1t")
    top.act(0, "skip")
    chains = top.chains()
    assert (chains[0][0]["text"], chains[1][0]["drawn"], len(chains[2])) == ("shirt", True, 2)
    assert "sh1t" not in str(chains)


def test_the_filter_that_is_on_as_the_step_ends_decides():
    top = Telephone()
    top.act(0, "write", text="sh1t")
    top.act(0, "settings", settings={"family_filter": False})
    top.act(0, "skip")
    assert top.chains()[0] == [{"seat": 0, "text": "sh1t"}]


def test_the_filter_lets_the_tables_own_offer_through():
    top = Telephone(words="homework", blocked=["homework"])
    assert not top.act(0, "write", text="homework")["state"]["caught"]
    assert top.act(0, "write", text="my homework")["state"]["caught"]


def test_what_the_teacher_hides_in_a_review_is_never_passed_on():
    top = Telephone(teacher=True, approve=True)
    top.play_step()
    assert top.state(1)["review"] == top.state()["review"] == {"links": []}
    links = top.act(0, "hide", seat=2)["state"]["review"]["links"]
    assert links[1] == {"seat": 2, "text": "text 2 1", "hidden": True}
    top.act(0, "hide", seat=3)
    top.act(0, "hide", seat=3, hidden=False)
    assert code_of(top.act, 1, "approve") == "host_only"
    top.act(0, "approve")
    builder = top.holder(0)
    top.play_step()
    top.act(0, "hide", seat=builder)
    top.act(0, "approve")
    chains = top.chains()
    assert [len(chain) for chain in chains] == [1, 2, 2]
    assert [chain[0].get("drawn") for chain in chains] == [None, True, None]


def test_there_is_no_review_of_nothing():
    assert Telephone(approve=True).act(0, "skip")["state"]["step"] == "build"


def test_a_pupil_who_stands_in_keeps_the_game_going_and_no_more():
    top = Telephone(teacher=True, approve=True)
    top.wait(absent=[0])
    top.draft(2)
    assert top.act(1, "skip")["state"]["review"] == {"links": []}
    for action in ("approve", "skip", "end"):
        assert code_of(top.act, 1, action) == "owner_only"
    top.wait(absent=[])
    top.play_until("reveal")
    top.wait(absent=[0])
    top.act(1, "hide", seat=1)
    assert code_of(top.act, 1, "hide", seat=1, hidden=False) == "owner_only"


@pytest.mark.parametrize(
    ("approve", "steps", "lengths"),
    [(False, 0, [1]), (False, 1, [2, 1, 1]), (True, 0, []), (True, 1, [1, 1, 1])],
)
def test_an_early_end_keeps_the_drafts_unless_they_need_approval(approve, steps, lengths):
    top = Telephone(approve=approve)
    if steps:
        top.play_until("build")
    top.draft(top.holder(0) if steps else 1)
    assert [len(chain) for chain in top.chains()] == lengths
    assert top.record()["ending"] == "host"


def test_an_end_during_a_review_approves_nothing():
    top = Telephone(approve=True).play_until("review")
    assert top.chains() == []
    assert "text 1 1" not in str(top.view(0))


def test_only_a_link_that_has_been_shown_can_be_hidden():
    top = Telephone().play_until("reveal")
    coming = top.state()["reveal"]["coming"]["seat"]
    assert code_of(top.act, 0, "hide", seat=coming) == "no_link"
    assert code_of(top.act, 0, "hide", seat=1, chain=1) == "no_link"
    top.act(0, "next")
    reveal = top.act(0, "hide", seat=coming)["state"]["reveal"]
    assert (reveal["links"][1]["artwork"]["tiles"], reveal["history"]) == ([], [])
    assert top.chains()[0][1]["hidden"]
    assert top.record()["histories"][0][1] == []
    top.act(0, "hide", seat=coming, chain=0, hidden=False)
    assert top.record()["histories"][0][1] == top.chains()[0][1]["artwork"]["tiles"] != []


def test_the_owner_hides_a_link_once_the_table_has_moved_on():
    top = Telephone().play_until("over")
    ended = top.table
    top.act(0, "lobby", game="shiho")
    top.run(lambda *_: records.moderate(ended, 0, HideLink(1, 1, id="id"), Random()))
    link = records.record(ended, top.table.meta).chains[1][0]
    assert (link.text, link.hidden) == ("", True)

import pytest

from tests.tabletop import code_of
from tests.telephone.tables import UNTIMED, Telephone


def makers(chains):
    return {link["seat"] for chain in chains for link in chain}


def test_whoever_comes_during_the_first_step_begins_a_chain():
    top = Telephone()
    late = top.join("Late")
    assert len(top.state(late)["offers"]) == 3
    assert [len(chain) for chain in top.play_until("over").chains()] == [4] * 4


def test_whoever_leaves_during_the_first_step_takes_their_chain_along():
    top = Telephone(4)
    top.draft(2)
    top.act(2, "leave")
    chains = top.play_until("over").chains()
    assert ([len(chain) for chain in chains], makers(chains)) == ([3] * 3, {0, 1, 3})


def test_a_later_joiner_watches_and_votes():
    top = Telephone()
    top.play_step()
    late = top.join("Late")
    top.play_step()
    assert (top.state(late)["part"], top.state(late)["prompt"]) == ("waiting", None)
    assert code_of(top.act, late, "write", text="me too") == "no_task"
    top.play_until("favourite")
    for seat in (0, 1, 2, late):
        top.act(seat, "favourite", chain=1)
    assert top.record()["favourites"] == [{"chain": 1, "seats": [0, 1, 2, late], "audience": 0}]


def test_a_later_joiner_takes_a_free_place_from_the_next_step():
    top = Telephone(5)
    top.play_step()
    top.draft(2)
    top.act(2, "leave")
    late = top.join("Late")
    assert top.state(late)["part"] == "waiting"
    top.play_step()
    assert top.state(late)["part"] == "builder"
    assert [len(chain) for chain in top.play_until("over").chains()] == [5] * 5


def test_a_kick_drops_the_draft_and_the_name_but_keeps_the_chains_whole():
    top = Telephone(4)
    top.play_step()
    chain = top.table.state.tasks[2]
    top.draft(2)
    top.act(2, "done")
    top.act(0, "kick", seat=2)
    chains = top.play_until("over").chains()
    assert 2 not in makers([chains[chain]])
    assert chains[2][0] == {"seat": 2, "text": "text 2 1"}
    assert "Player 2" not in str(top.record())


def test_with_one_player_left_there_is_a_reveal_of_what_was_made():
    top = Telephone(5)
    top.play_step()
    for seat in range(1, 5):
        top.act(seat, "leave")
    top.play_step()
    assert top.step == "reveal"
    assert top.play_until("over").record()["ending"] == "too_few"


def test_with_one_player_left_in_the_first_step_the_game_ends():
    top = Telephone()
    top.act(1, "leave")
    assert top.step == "write"
    top.act(2, "leave")
    assert (top.record()["ending"], top.record()["chains"]) == ("too_few", [])


def test_a_sleeping_phone_is_waited_for_once():
    top = Telephone(4, grace=30, **UNTIMED)
    top.wait(absent=[3])
    for seat in range(3):
        top.act(seat, "done")
    assert top.state()["closing"] == {"for": "sleepers", "seats": [3]}
    top.wait(30)
    assert (top.step, top.state()["idle"]) == ("build", [3])
    for seat in range(3):
        top.act(seat, "done")
    assert top.step == "write"
    top.wait(absent=[])
    assert top.state(3)["idle"] == []
    assert top.state(3)["prompt"]


@pytest.mark.parametrize("step", ["write", "reveal"])
def test_a_pause_stops_the_clock(step):
    top = Telephone().play_until(step)
    before = top.act(0, "pause")["state"]
    top.wait(1000)
    assert top.act(0, "resume")["state"] == before

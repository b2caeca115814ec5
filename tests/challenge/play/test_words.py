"""Rounds in which everybody builds the same word, and then votes."""

from collections import Counter
from random import Random

import pytest

from tests.challenge.play.driver import Classroom, artist_of, voting
from tests.tabletop import code_of
from tiletable.challenge.play.pairing import PAIRS_EACH, deal_pairs


@pytest.mark.parametrize("size", range(2, 41))
def test_every_picture_is_seen_equally_often_and_nobody_gets_their_own(size):
    for others in (*range(9), 37, 100):
        voters = range(size, size + others)
        dealt = deal_pairs(range(size), voters, Random(others))
        assert set(dealt) == {*voters, *(range(size) if size > 2 else ())}
        seen = Counter(artist for pairs in dealt.values() for pair in pairs for artist in pair)
        assert len({seen[artist] for artist in range(size)}) == 1
        for voter, pairs in dealt.items():
            assert all(len({voter, *pair}) == 3 for pair in pairs)
            assert len(set(map(frozenset, pairs))) == len(pairs) <= PAIRS_EACH + 1
            assert len(pairs) >= PAIRS_EACH or size < 5


@pytest.mark.parametrize("size", range(3, 41))
def test_so_it_is_at_a_table_with_empty_and_hidden_pictures_and_an_audience(size):
    room = Classroom(size, task="words", audience=size % 4, seed=size)
    empty, hidden = room.players[2::7], room.players[4::9]
    room.build(*(seat for seat in room.players if seat not in empty))
    for seat in hidden:
        room.act(0, "hide", artist=seat)
    room.act(0, "skip")
    seen = Counter()
    for seat in (*room.players, *room.audience):
        shown = [artist_of(art) for pair in room.state(seat)["pairs"] for art in pair["pictures"]]
        assert seat not in shown
        seen.update(shown)
    assert set(seen) == set(room.players) - {*empty, *hidden}
    assert len(set(seen.values())) == 1


def test_nothing_in_a_pair_tells_whose_picture_it_is():
    room = voting(12)
    ballots = [ballot for seat in room.players for ballot in room.state(seat)["pairs"]]
    assert {tuple(ballot) for ballot in ballots} == {("pair", "pictures", "choice")}
    assert len({tuple(art["colours"]) for ballot in ballots for art in ballot["pictures"]}) == 1
    sides = [[artist_of(art) for art in ballot["pictures"]] for ballot in ballots]
    assert 20 < sum(left < right for left, right in sides) < 40
    assert [bool(mat["tiles"]) for mat in room.state(0)["mats"]] == [True] + [False] * 11
    assert room.state(0)["progress"] == [0] * 12
    assert room.state()["pairs"] == []


def test_the_share_of_votes_scores_and_the_best_three_have_replays():
    room = voting(4)
    for seat in room.players:
        room.vote(seat, max)
    pictures = room.state()["result"]["pictures"]
    ranks = [(p["artist"], p["place"], p["won"], p["seen"], bool(p["history"])) for p in pictures]
    assert ranks == [
        (3, 1, 6, 6, True),
        (2, 2, 4, 6, True),
        (1, 3, 2, 6, True),
        (0, 4, 0, 6, False),
    ]
    assert room.state()["scores"] == [0, 333, 667, 1000]


def test_of_equal_shares_the_picture_that_beat_a_better_one_comes_first():
    room = voting(4)
    beats = {(0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (3, 0)}
    for seat in room.players:
        room.vote(seat, lambda pair: pair[0] if tuple(pair) in beats else pair[1])
    ranks = [(p["artist"], p["place"], p["points"]) for p in room.state()["result"]["pictures"]]
    assert ranks == [(0, 1, 667), (1, 2, 667), (3, 3, 333), (2, 4, 333)]


def test_a_vote_can_be_changed_and_counts_once():
    room = voting(4)
    room.act(1, "vote", pair=0, choice=0)
    ballots = room.act(1, "vote", pair=0, choice=1)["state"]["pairs"]
    assert [ballot["choice"] for ballot in ballots] == [1, None, None]
    assert code_of(room.act, 1, "vote", pair=3, choice=0) == "no_pair"
    pictures = room.act(0, "skip")["state"]["result"]["pictures"]
    assert [p["points"] for p in pictures] == [1000, 500, 500, 0]
    assert pictures[0]["artist"] == artist_of(ballots[0]["pictures"][1])


@pytest.mark.parametrize("players", [1, 2])
def test_too_few_pictures_for_a_vote_draw(players):
    state = voting(players).state()
    assert (state["step"], state["scores"]) == ("best", [500] * players)


def test_an_audience_decides_between_two_in_a_last_call():
    room = voting(2, audience=2)
    assert room.state()["closing"] == {"for": "audience", "seats": [2, 3]}
    room.vote(2)
    assert room.step == "vote"
    room.wait(10)
    assert room.state()["scores"] == [1000, 0, 0, 0]


def test_a_picture_that_is_hidden_or_withdrawn_during_the_vote_leaves_every_pair():
    room = voting(5)
    ballot = room.state(0)["pairs"][0]
    rude = artist_of(ballot["pictures"][1])
    assert room.act(0, "hide_pair", pair=ballot["pair"], choice=1)["state"]["hidden"] == [rude]
    leaver = max({1, 2} - {rude})
    room.act(leaver, "leave")
    for seat in set(room.players) - {leaver}:
        room.vote(seat)
    ranked = {picture["artist"] for picture in room.state()["result"]["pictures"]}
    assert ranked == set(room.players) - {rude, leaver}
    assert room.state()["scores"][rude] == 0


def test_a_word_has_no_hints_and_an_empty_round_goes_on():
    room = Classroom(2, task="words", approve=True)
    assert code_of(room.act, 0, "hint") == "no_hint"
    assert room.act(0, "skip")["state"]["result"]["pictures"] == []

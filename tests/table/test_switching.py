"""What a party takes along from one game to the next: its players, and its options."""

from tests.tabletop import Tabletop, code_of


def switch(table, game):
    return table.act(0, "lobby", game=game, reseat=True, carry_options=True)


def in_role(table, role):
    return table.table.meta.party.in_role(role)


def test_those_who_had_to_wait_play_again_and_those_who_chose_to_watch_do_not():
    table = Tabletop("show-and-tile", 12)
    watcher = table.join("Watcher", "audience")
    switch(table, "shiho")
    assert len(in_role(table, "player")) == 7
    table.act(0, "start")
    switch(table, "show-and-tile")
    assert in_role(table, "player") == list(range(12))
    assert in_role(table, "audience") == [watcher]
    assert table.replayed() == table.table


def test_the_host_always_plays_the_absent_wait_first_and_lots_pick_the_rest():
    ever_waited = set()
    for seed in range(30):
        table = Tabletop("show-and-tile", 10, seed=seed)
        table.wait(absent=[4])
        switch(table, "shiho")
        assert 4 in in_role(table, "audience")
        ever_waited.update(in_role(table, "audience"))
    assert ever_waited == set(range(1, 10))


def test_bots_make_room_before_any_person():
    table = Tabletop("show-and-tile", 1)
    for _ in range(5):
        table.act(0, "add_bot")
    people = [table.join(f"Late {number}") for number in range(4)]
    switch(table, "shiho")
    assert in_role(table, "player") == [0, 1, 2, *people]
    assert in_role(table, "audience") == []


def test_someone_who_finds_the_game_full_may_wait_even_while_it_runs():
    table = Tabletop("shiho", 7)
    assert code_of(table.join, "Late") == "table_full"
    table.act(0, "start")
    late = table.join("Late", or_wait=True)
    assert table.view(late)["seats"][late]["role"] == "audience"
    switch(table, "show-and-tile")
    assert late in in_role(table, "player")
    assert table.join("Later", or_wait=True) in in_role(table, "player")


def test_whoever_is_moved_to_the_audience_comes_back_only_if_marked_as_waiting():
    table = Tabletop("show-and-tile", 4)
    table.act(0, "set_role", seat=1, role="audience", waiting=True)
    table.act(2, "set_role", seat=2, role="audience")
    switch(table, "shiho")
    assert in_role(table, "audience") == [2]


def test_someone_in_the_audience_can_begin_or_cease_to_wait():
    table = Tabletop("show-and-tile", 4)
    for seat, waits in [(1, True), (2, False)]:
        table.act(seat, "set_role", seat=seat, role="audience", waiting=not waits)
        table.act(seat, "set_role", seat=seat, role="audience", waiting=waits)
    switch(table, "shiho")
    assert in_role(table, "audience") == [2]


def test_a_switch_that_does_not_ask_for_it_moves_nobody():
    table = Tabletop("show-and-tile", 9)
    table.act(0, "lobby", game="shiho")
    assert len(in_role(table, "player")) == 9


def test_a_word_list_and_approval_follow_the_party_even_past_a_game_without_them():
    table = Tabletop("show-and-tile", 3, words="oak, elm, ash", approve=True, build_seconds=200)
    switch(table, "shiho")
    options = switch(table, "telephone")["options"]
    assert (options["word_count"], options["approve"], options["build_seconds"]) == (3, True, 90)
    table.act(0, "options", options={"words": None, "language": "fr"})
    switch(table, "shiho")
    for game in ("challenge", "show-and-tile"):
        options = switch(table, game)["options"]
        assert (options["word_count"], options["language"], options["approve"]) == (0, "fr", True)
    assert table.replayed() == table.table


def test_a_switch_that_does_not_ask_for_it_carries_no_option():
    table = Tabletop("show-and-tile", 3, approve=True)
    assert not table.act(0, "lobby", game="telephone")["options"]["approve"]

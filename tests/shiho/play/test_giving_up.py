"""Resigning, agreeing a draw, and taking a move back."""

from tests.shiho.play.tables import SIX_STACKS, play, refusal, started


def test_resigning_out_of_turn_gives_the_other_player_the_game():
    state = started().act(1, "resign")["state"]
    assert (state["winner"], state["ending"]) == (0, "resignation")


def test_with_three_players_a_bot_moves_for_the_one_who_resigned():
    table = started(3)
    view = table.act(0, "resign")
    assert (view["status"], view["state"]["stand_ins"]) == ("playing", [0])
    assert refusal(table, 0, "move", move="1@a1") == ("resigned", 409)
    assert refusal(table, 0, "offer_draw") == ("resigned", 409)
    table.act(0, "move", move="1@a1", by_bot=True)
    assert table.act(2, "resign")["state"]["winner"] == 1


def test_bots_do_not_play_on_once_the_last_person_has_resigned():
    state = started(1, ["easy", "easy"]).act(0, "resign")["state"]
    assert (state["winner"], state["ending"]) == (None, "abandoned")


def test_a_draw_needs_everyone_who_has_neither_resigned_nor_left():
    table = started(5)
    table.act(3, "resign")
    table.act(4, "leave")
    assert refusal(table, 1, "accept_draw") == ("no_draw_offer", 409)
    table.act(0, "offer_draw")
    table.act(0, "offer_draw")
    assert table.act(1, "accept_draw")["state"]["draw_offer"] == [0, 1]
    view = table.act(2, "accept_draw")
    assert (view["status"], view["state"]["winner"]) == ("over", None)


def test_an_offer_outlasts_the_offerers_move_and_is_declined_by_the_others():
    table = started()
    table.act(0, "offer_draw")
    assert play(table, ["1@a1"])["draw_offer"] == [0]
    state = play(table, ["1@b1"])
    assert (state["draw_offer"], state["declined_by"]) == ([], 1)
    assert play(table, ["1@c1"])["declined_by"] is None


def test_the_bot_of_someone_who_resigned_does_not_decline_by_moving():
    table = started(3)
    table.act(0, "resign")
    table.act(1, "offer_draw")
    assert table.act(0, "move", move="1@a1", by_bot=True)["state"]["draw_awaits"] == [2]


def test_an_offer_can_be_withdrawn():
    table = started()
    table.act(0, "offer_draw")
    table.act(0, "decline_draw")
    assert refusal(table, 1, "accept_draw") == ("no_draw_offer", 409)


def test_taking_back_undoes_the_bots_replies_and_phase_two():
    table = started(1, ["easy"])
    assert refusal(table, 0, "take_back") == ("nothing_to_take_back", 409)
    play(table, SIX_STACKS[:16])
    before = table.view(0)
    assert play(table, SIX_STACKS[16:])["phase"] == 2
    after = table.act(0, "take_back")
    assert after["state"] == before["state"]
    assert after["at"] != before["at"]


def test_taking_back_within_phase_two_stays_in_it():
    table = started(1, ["easy"])
    play(table, [*SIX_STACKS, "^a1", "^c1"])
    before = table.state(0)
    play(table, ["3@a1"])
    assert table.act(0, "take_back")["state"] == before


def test_no_move_is_taken_back_against_a_person():
    table = started(2, ["easy"])
    play(table, ["1@a1"])
    table.wait(absent={1})
    assert not table.state(0)["may_take_back"]
    assert refusal(table, 0, "take_back") == ("no_take_back", 409)


def test_nobody_agrees_a_draw_alone():
    table = started()
    table.act(0, "offer_draw")
    table.act(1, "leave")
    assert (table.state()["ending"], table.state()["draw_offer"]) == (None, [])
    assert refusal(table, 0, "offer_draw") == ("nobody_to_ask", 409)

from msgspec.structs import replace

from tests.tabletop import Tabletop
from tiletable.server.live.presence import Presence, Report
from tiletable.table.rules import Absence


def absence_at(presence, table, now, *seen):
    for seat in seen:
        presence.see(seat, now)
    presence.update(table.table, now)
    return replace(presence.absence, unheard=frozenset())


def test_a_seat_is_absent_after_sixty_silent_seconds():
    presence, table = Presence(60, 0), Tabletop("shiho", 2)
    assert absence_at(presence, table, 59, 0) == Absence()
    assert presence.update(table.table, 59) == 60
    assert absence_at(presence, table, 60) == Absence(frozenset({1}))


def test_the_first_phone_back_after_an_outage_leaves_the_others_time_to_follow():
    presence, table = Presence(60, 0), Tabletop("shiho", 3)
    assert absence_at(presence, table, 100) == Absence()
    assert absence_at(presence, table, 200, 0) == Absence(frozenset({1, 2}), excused=True)
    assert absence_at(presence, table, 220, 1) == Absence(frozenset({2}))


def test_a_seat_is_away_as_soon_as_its_socket_closes_or_ten_seconds_after_a_request():
    presence, table = Presence(60, 0), Tabletop("shiho", 3)
    presence.see(0, 1)
    presence.see(1, 1)
    presence.socket_opened(1)
    presence.update(table.table, 2)
    assert presence.absence.away == {2}
    presence.socket_closed(1, 3)
    assert presence.update(table.table, 3) == 11
    assert presence.absence.away == {1, 2}
    presence.update(table.table, 11)
    assert presence.absence.away == {0, 1, 2}


def test_phones_may_sleep_through_a_pause():
    presence, table = Presence(60, 0), Tabletop("shiho", 2)
    table.act(0, "start")
    table.act(0, "pause")
    assert absence_at(presence, table, 500, 0).excused
    table.act(0, "resume")
    assert absence_at(presence, table, 510, 0).excused
    assert not absence_at(presence, table, 530, 0).excused


def test_what_another_node_saw_counts_but_is_not_repeated():
    presence, table = Presence(60, 0), Tabletop("shiho", 2)
    presence.merge("other", Report([], {1: 10}), 50)
    assert presence.report(50) == Report([], {})
    assert absence_at(presence, table, 99, 0) == Absence()
    assert absence_at(presence, table, 100).seats == {1}


def test_a_class_whose_phones_are_all_away_is_waited_for():
    table = Tabletop("show-and-tile")
    table.join("Teacher", "presenter")
    table.join("Pupil")
    table.join("Other")
    at = table.act(0, "start")["at"]
    table.wait(absent={1, 2})
    assert table.view()["at"] == at


def test_whoever_a_presenter_hands_the_table_to_is_no_pupil():
    table = Tabletop("show-and-tile")
    table.join("Teacher", "presenter")
    table.join("Colleague")
    table.join("Pupil")
    table.act(0, "start")
    table.act(0, "hand_host", seat=1)
    table.wait(absent={0})
    assert table.act(1, "end")["status"] == "over"

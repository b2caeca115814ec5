from random import Random

import pytest

from tests.running import eventually
from tests.shiho.play.tables import QUICK_WIN, SIX_STACKS, play, started
from tiletable.game import Observation
from tiletable.shiho.play import GAME
from tiletable.shiho.play.bots import recalled_position
from tiletable.table import views


def pending(table):
    return GAME.bots.pending(table.table.state, table.table.meta.party)


class Watcher:
    """A seat that is shown its own views and nothing else."""

    def __init__(self, table, seat):
        self.table, self.seat, self.memory = table, seat, None
        self.look()

    def view(self):
        return views.view_builder(self.table.table, self.table.clock, ())(self.seat, False).state

    def look(self):
        self.memory = GAME.bots.remember(self.memory, self.view())

    def watch(self, moves):
        for move in moves:
            play(self.table, [move])
            self.look()
        return self

    def observation(self, level="medium"):
        view, options = self.view(), self.table.table.options
        return Observation(self.seat, level, view, self.memory, options, Random(1))

    def step(self, level="medium"):
        [step] = GAME.bots.plan(self.observation(level))
        return step


@pytest.mark.parametrize("elements", [1, 2])
@pytest.mark.parametrize("seed", range(6))
def test_watching_the_board_is_enough_to_know_every_stack(seed, elements):
    rng = Random(seed)
    table = started(1, ["easy"] * (1 + seed % 3), size=3 + seed % 2, elements=elements)
    watcher = Watcher(table, 1)
    while (turn := table.state()["turn"]) is not None and table.table.state.step < 150:
        assert recalled_position(watcher.observation()) == table.table.state.position
        if table.state()["played"] and rng.random() < 0.15:
            table.act(0, "take_back")
            watcher.look()
        else:
            watcher.watch([rng.choice(table.state(turn)["legal"])])


def test_watching_the_board_is_enough_to_count_repetitions():
    table = started(1, ["easy"], repetition=True)
    watcher = Watcher(table, 1).watch([*SIX_STACKS, "^a1", "^c1", "3@a1", "3@c1"])
    assert recalled_position(watcher.observation()).repetitions == 1
    assert recalled_position(watcher.observation()) == table.table.state.position


def test_a_bot_takes_its_win_after_a_human_pause():
    table = started(1, ["hard"])
    moves = ["1@a5", *QUICK_WIN[:-1]]
    moves[-1] = "2@a5"
    step = Watcher(table, 1).watch(moves).step("hard")
    assert pending(table)[1][0] == "hard"
    assert 0.5 < step.wait < 3
    assert table.act(1, **step.action)["state"]["winner"] == 1


def test_a_bot_keeps_within_a_short_clock():
    table = started(1, ["easy"], move_seconds=1)
    assert Watcher(table, 1).watch(["1@a1"]).step("easy").wait < 0.5


def test_a_bot_declines_an_early_draw_and_accepts_a_late_one():
    table = started(1, ["easy"])
    watcher = Watcher(table, 1)
    table.act(0, "offer_draw")
    assert pending(table) == {1: ("easy", "draw")}
    assert table.act(1, **watcher.step().action)["state"]["declined_by"] == 1
    watcher.watch(SIX_STACKS + ["^a1", "^c1", "3@a1", "3@c1"] * 3)
    table.act(0, "offer_draw")
    assert table.act(1, **watcher.step().action)["state"]["ending"] == "agreement"


def test_a_bot_stands_in_for_an_absent_player_and_hands_the_seat_back():
    table = started()
    watcher = Watcher(table, 1).watch(["1@a1"])
    assert pending(table) == {}
    table.wait(absent={1})
    assert list(pending(table)) == table.state()["stand_ins"] == [1]
    planned = watcher.step().action
    table.wait(absent=())
    assert (pending(table), table.state()["stand_ins"]) == ({}, [])
    table.wait(absent={1})
    assert table.act(1, by_bot=True, **planned)["state"]["turn"] == 0


@pytest.mark.parametrize("departure", [(1, "leave", {}), (0, "kick", {"seat": 1})])
def test_a_bot_stands_in_for_someone_who_is_gone(departure):
    table = started()
    play(table, ["1@a1"])
    by, type, fields = departure
    table.act(by, type, **fields)
    assert list(pending(table)) == [1]


def test_a_game_against_bots_waits_for_its_only_person():
    table = started(1, ["easy"])
    table.wait(3600, absent={0})
    assert pending(table) == {}


def test_a_game_ends_when_everyone_has_left():
    table = started()
    table.act(1, "leave")
    assert table.act(0, "leave")["state"]["ending"] == "abandoned"


def test_a_stand_in_picks_up_a_game_of_covered_tiles_across_a_restart(server):
    ann, ben = seats = server.party("shiho", 2)
    for number, move in enumerate(SIX_STACKS):
        seats[number % 2].act("move", move=move)
    ben.act("leave")
    server.kill()
    server.start()
    ann.act("move", move="^a1")
    state = eventually(lambda: (state := ann.state())["played"] == 20 and state)
    assert (state["last"]["seat"], state["stand_ins"]) == (1, [1])


@pytest.mark.parametrize("seed", range(4))
def test_repetitions_are_counted_through_passes_and_after_someone_is_out(seed):
    rng, repeats = Random(seed), 0
    table = started(3, size=3, repetition=True, stand_ins=False, draw_rounds=None)
    watcher = Watcher(table, 1)
    while (turn := table.state()["turn"]) is not None and table.table.state.step < 120:
        if table.state()["played"] >= 9 and turn == 0:
            table.act(0, "resign")
            watcher.look()
            continue
        real, recalled = table.table.state.position, recalled_position(watcher.observation())
        counts = {move: real.play(move).repetitions for move in real.legal_moves()}
        assert {move: recalled.play(move).repetitions for move in counts} == counts
        repeats += max(counts.values())
        watcher.watch([max(counts, key=lambda m: (not real.play(m).over, rng.random()))])
    assert repeats

"""What holds after every event of any game, whatever its players do."""

import json
from random import Random

import msgspec
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.shiho.play.tables import QUICK_WIN, SIX_STACKS, play, started
from tiletable.refusal import Refusal
from tiletable.shiho.bots import misremember
from tiletable.shiho.game import replay
from tiletable.shiho.play import GAME
from tiletable.shiho.play.events import Moved
from tiletable.shiho.play.state import SKIPS
from tiletable.table.replay import decoder

OPTIONS = st.fixed_dictionaries(
    {
        "size": st.integers(3, 7),
        "diagonals": st.booleans(),
        "open_stacks": st.booleans(),
        "draw_rounds": st.sampled_from([3, 30, None]),
        "move_seconds": st.sampled_from([None, 30]),
        "clock": st.sampled_from([None, None, {"seconds": 30, "increment": 2}, {"days": 1}]),
        "stand_ins": st.booleans(),
        "repetition": st.booleans(),
        "elements": st.integers(1, 2),
        "games": st.integers(1, 2),
    }
)
ASIDES = ["offer_draw", "accept_draw", "decline_draw", "take_back", "decline_undo"] * 2
ASIDES += ["ask_undo"] * 4 + ["resign", "leave"] * 2


def random_tables(test):
    tables = given(st.integers(1, 6), st.integers(0, 1), OPTIONS, st.integers(0, 999))
    fixed = settings(
        max_examples=40,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )

    def run(people, bots, options, seed):
        test(started(people, ["easy"] * (bots or people == 1), **options), Random(seed))

    run.__name__ = test.__name__
    return fixed(tables(run))


def happenings(table, rng):
    """Plays at random, with slips and interruptions, and yields after each."""
    players = table.state()["players"]
    for _ in range(120):
        turn, chance = table.state()["turn"], rng.random()
        if turn is None:
            return
        before = msgspec.json.encode([table.table.state, table.log])
        try:
            if (asked := table.state()["undo_awaits"]) and chance < 0.7:
                table.act(rng.choice(asked), "accept_undo")
            elif chance < 0.8:
                move = rng.choice(table.state(turn)["legal"])
                table.act(turn, "move", move=move, by_bot=turn in table.state()["stand_ins"])
            elif chance < 0.88:
                move = rng.choice(["1@", "2@", "3@", "^"]) + rng.choice(["a1", "b2", "c3", "g7"])
                table.act(rng.choice(players), "move", move=move)
            elif chance < 0.95:
                table.act(rng.choice(players), rng.choice(ASIDES))
            else:
                table.wait(rng.choice([5, 40]), absent=rng.sample(players, rng.randrange(2)))
        except Refusal:
            assert msgspec.json.encode([table.table.state, table.log]) == before
        yield


def plain(value):
    return json.loads(msgspec.json.encode(value))


def views(state, party):
    return {seat: plain(GAME.view(state, party, seat, 0)) for seat in (None, *state.players)}


@random_tables
def test_a_refusal_changes_nothing_and_the_log_replays_to_the_same_state(table, rng):
    for _ in happenings(table, rng):
        pass
    assert table.replayed() == table.table


@random_tables
def test_covered_tiles_and_earlier_moves_make_no_difference_to_a_view(table, rng):
    for _ in happenings(table, rng):
        state, party = table.table.state, table.table.meta.party
        if state.ending or state.options.open_stacks:
            continue
        last = max((n for n, move in enumerate(state.moves) if move not in SKIPS), default=0)
        other = replace(
            state,
            position=misremember(state.position, 0, rng),
            moves=("1@g7",) * last + state.moves[last:],
        )
        assert views(other, party) == views(state, party)
        # What `legal` holds follows from the tops and the hands, too.
        assert other.position.legal_moves() == state.legal


@random_tables
def test_no_time_is_minted_and_whoever_is_out_neither_moves_nor_wins(table, rng):
    options = table.table.options
    for _ in happenings(table, rng):
        state = table.table.state
        for seat, seconds in state.banks.items():
            own = state.moves[state.players.index(seat) :: len(state.players)]
            earned = options.increment * sum(move not in SKIPS for move in own)
            assert seat in state.out or 0 <= seconds <= options.bank + earned
        in_front = state.ending.winner if state.ending else state.turn
        assert state.ending or set(state.stand_ins).isdisjoint(state.out)
        assert in_front not in state.out
        assert options.has_stand_ins or not (state.stand_ins or state.late_moves)
    assert replay(state.position.rules, state.moves)[-1] == state.position


def patched(view, changes):
    for path, *value in plain(changes):
        place = view
        for key in path[:-1]:
            place = place[key]
        if value:
            place[path[-1]] = value[0]
        else:
            del place[path[-1]]
    return view


@random_tables
def test_a_patch_turns_the_old_view_into_the_new_one(table, rng):
    state, read = table.table.state, len(table.log)
    for _ in happenings(table, rng):
        party = table.table.meta.party
        for event in (e for _, row in table.log[read:] for e in json.loads(row)):
            if not event["type"].startswith("table."):
                event = decoder(GAME.events).decode(json.dumps(event))
                before, state = state, GAME.apply(state, event)
                check_patch(before, state, party, event)
        read = len(table.log)
        assert state == table.table.state


def check_patch(before, after, party, event):
    changes = GAME.changes(before, after, party, event)
    if changes is None:
        return
    expected = views(after, party)
    for seat, view in views(before, party).items():
        patched(view, [*changes.everyone, *changes.seats.get(seat, ())])
        assert view == expected[seat]


def test_an_ordinary_move_is_small_in_the_log_and_on_the_wire():
    table = started(4)
    before = table.table.state
    play(table, ["1@c3"])
    assert table.log[-1][1] == b'[{"type":"moved","move":"1@c3"}]'
    changes = GAME.changes(before, table.table.state, table.table.meta.party, Moved("1@c3"))
    assert len(msgspec.json.encode(changes.everyone)) < 170
    assert list(changes.seats) == [1]


def test_the_log_records_the_order_the_phase_and_the_outcome():
    long, short = started(), started()
    play(long, SIX_STACKS)
    play(short, QUICK_WIN)
    assert json.loads(long.log[-19][1])[-1] == {"type": "shiho_seated", "players": [0, 1]}
    assert json.loads(long.log[-1][1])[-1] == {"type": "phase_two", "played": 18}
    assert json.loads(short.log[-1][1])[-1] == {
        "type": "shiho_ended",
        "reason": "line",
        "winner": 0,
        "line": ["c2", "c1", "b1", "a1"],
    }

from importlib.util import find_spec

import pytest

from tests.needs import need
from tests.shiho.games import vectors
from tiletable import shiho
from tiletable.shiho.research.encoding import action_of

SETTINGS = [{}, {"players": 4, "size": 4, "diagonals": True}, {"players": 7, "open_stacks": True}]


@pytest.fixture
def pettingzoo_tests():
    need(find_spec("pettingzoo"), "the extra pettingzoo")
    import pettingzoo.test

    return pettingzoo.test


@pytest.fixture
def pyspiel():
    need(find_spec("pyspiel"), "the extra openspiel")
    import pyspiel

    shiho.register_openspiel()
    return pyspiel


def env_after(moves, **settings):
    env = shiho.env(**settings)
    env.reset()
    for move in moves:
        env.step(action_of(move, settings.get("size", 5)))
    return env


# PettingZoo warns of dictionary observations in all games but its own.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("settings", SETTINGS)
def test_pettingzoos_own_tests_pass(pettingzoo_tests, settings):
    pettingzoo_tests.api_test(shiho.env(**settings), num_cycles=200)
    pettingzoo_tests.seed_test(lambda: shiho.env(**settings), num_cycles=100)


@pytest.mark.parametrize("open_stacks", [False, True])
def test_covered_tiles_are_seen_only_when_asked_for(pettingzoo_tests, open_stacks):
    envs = [
        env_after([*start, "2@a1", "2@b1"], open_stacks=open_stacks, render_mode="ansi")
        for start in (["1@a1", "1@b1"], ["1@b1", "1@a1"])
    ]
    first, second = (env.observe("player_0")["observation"].tolist() for env in envs)
    assert (first != second) == open_stacks
    assert (envs[0].render() != envs[1].render()) == open_stacks


def test_the_mask_holds_the_legal_moves_of_the_agent_to_move(pettingzoo_tests):
    env = env_after(["1@a1", "2@a1", "3@a1"], size=3)
    assert env.observe("player_1")["action_mask"].tolist() == [0] + [1] * 8 + [0] * 10
    assert not env.observe("player_0")["action_mask"].any()
    for action in (0, 9, 18, 19, -1):
        with pytest.raises(ValueError, match=r"goes on|phase 2|pass only|Actions are"):
            env.step(action)


def test_both_interfaces_pay_the_winner(pettingzoo_tests, pyspiel):
    for vector in vectors("games"):
        rules = {"players": vector["players"], "size": vector["size"]}
        state = pyspiel.load_game("shiho", rules).new_initial_state()
        for move in vector["moves"]:
            state.apply_action(state.string_to_action(move))
        paid = list(env_after(vector["moves"], **rules).rewards.values())
        assert state.is_terminal()
        assert paid == state.returns()
        assert sum(paid) == pytest.approx(0)
        assert (paid.index(1) if any(paid) else None) == vector["winner"]


@pytest.mark.parametrize("settings", SETTINGS)
def test_openspiels_random_simulation_test_passes(pyspiel, settings):
    game = pyspiel.load_game("shiho", {"draw_rounds": 5, **settings})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)

"""Shiho as the OpenSpiel game "shiho". Importing this module registers it.

Every move is public, so to a player with perfect recall the game has perfect information.
"""

from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from tiletable.shiho.diagram import draw
from tiletable.shiho.position import Position
from tiletable.shiho.research import encoding
from tiletable.shiho.rules import PLAYERS, TILES_OF_A_KIND, Rules

_DEFAULTS = {"players": 2, "size": 5, "diagonals": False, "draw_rounds": 30, "open_stacks": False}
_GAME_TYPE = pyspiel.GameType(
    short_name="shiho",
    long_name="Shiho",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=PLAYERS[-1],
    min_num_players=PLAYERS[0],
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class ShihoGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        settings: dict[str, Any] = {**_DEFAULTS, **(params or {})}
        rules = _rules_in(settings)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.action_count(rules.size),
            max_chance_outcomes=0,
            num_players=rules.players,
            min_utility=-1 / (rules.players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=(3 * TILES_OF_A_KIND + settings["draw_rounds"]) * rules.players,
        )
        super().__init__(_GAME_TYPE, info, settings)

    def new_initial_state(self) -> "ShihoState":
        return ShihoState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            settings = self.get_parameters()
            return BoardObserver(_rules_in(settings), settings["open_stacks"])
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


_RULES = ("players", "size", "diagonals", "draw_rounds")


def _rules_in(settings: dict[str, Any]) -> Rules:
    return Rules(**{name: settings[name] for name in _RULES})


class ShihoState(pyspiel.State):
    def __init__(self, game: ShihoGame) -> None:
        super().__init__(game)
        self.position = Position.start(_rules_in(game.get_parameters()))

    def current_player(self) -> Any:
        return pyspiel.PlayerId.TERMINAL if self.position.over else self.position.turn

    def _legal_actions(self, player: int) -> list[int]:
        return encoding.legal_actions(self.position)

    def _apply_action(self, action: int) -> None:
        self.position = self.position.play(encoding.move_of(action, self.position))

    def _action_to_string(self, player: int, action: int) -> str:
        return encoding.move_of(action, self.position)

    def is_terminal(self) -> bool:
        return self.position.over

    def returns(self) -> list[float]:
        return encoding.rewards(self.position)

    def __str__(self) -> str:
        return draw(self.position, open_stacks=True)


class BoardObserver:
    def __init__(self, rules: Rules, open_stacks: bool) -> None:
        self._open_stacks = open_stacks
        planes = np.zeros(encoding.planes_shape(rules), np.float32)
        self.tensor, self.dict = planes.reshape(-1), {"observation": planes}

    def set_from(self, state: ShihoState, player: int) -> None:
        self.dict["observation"][:] = encoding.planes(state.position, player, self._open_stacks)

    def string_from(self, state: ShihoState, player: int) -> str:
        return draw(state.position, open_stacks=self._open_stacks)


pyspiel.register_game(_GAME_TYPE, ShihoGame)

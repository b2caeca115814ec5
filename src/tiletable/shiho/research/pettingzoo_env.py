"""Shiho as a PettingZoo AEC environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tiletable.refusal import Malformed
from tiletable.shiho.diagram import draw
from tiletable.shiho.position import Position
from tiletable.shiho.research import encoding
from tiletable.shiho.rules import Rules


class ShihoEnv(AECEnv):
    """An illegal action raises a ValueError that says why, and changes nothing."""

    metadata = {"name": "shiho_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: Rules, open_stacks: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise Malformed("bad_rules", f"render_mode is ansi or human, not {render_mode!r}.")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{player}" for player in range(rules.players)]
        self._rules, self._open_stacks = rules, open_stacks
        self._position = Position.start(rules)
        actions = encoding.action_count(rules.size)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, encoding.planes_shape(rules), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed changes nothing."""
        self._position = Position.start(self._rules)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        player, position = self.possible_agents.index(agent), self._position
        mask = np.zeros(encoding.action_count(self._rules.size), np.int8)
        if player == position.turn:
            mask[encoding.legal_actions(position)] = 1
        seen = encoding.planes(position, player, self._open_stacks)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: Any) -> None:
        if self._position.over:
            self._was_dead_step(action)
            return
        position = self._position = self._position.play(encoding.move_of(action, self._position))
        self.agent_selection = self.possible_agents[position.turn]
        if position.over:
            self.rewards = dict(zip(self.agents, encoding.rewards(position), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = draw(self._position, open_stacks=self._open_stacks)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

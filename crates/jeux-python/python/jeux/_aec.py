"""The PettingZoo environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from numpy.typing import NDArray
from pettingzoo import AECEnv

from jeux._episode import (
    RENDER_MODES,
    Episode,
    checked_render_mode,
    observation_box,
    start_position,
)
from jeux._native import Position, Record


class AecEnv(AECEnv[str, Any, Any]):
    """A game in which every player is an agent, in PettingZoo's turn-based interface.

    The agents are `player_0`, `player_1` and so on, in the order of `Position.players`. Each sees
    a dict with its `observation` and its `action_mask`. Dice are thrown for the agents. An agent
    is terminated once its return is final, and that return is its one reward. At the move limit
    the others are truncated, with no reward.

    Args:
        game: `"dames"`, `"puluc"`, or a position to start from.
        players: The number of players.
        rules: Options as a record writes them, such as `"board=star-73"`.
        move_limit: The number of moves over all players. The default is 500 for each.
        render_mode: `"ansi"` to return the board as text, or `"human"` to print it at each move.
    """

    def __init__(
        self,
        game: str | Position,
        players: int | None = None,
        rules: str = "",
        *,
        move_limit: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._start = start_position(game, players, rules)
        self._move_limit = move_limit
        self._rng = np.random.default_rng()
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"{self._start.game}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self._player_of = {f"player_{i}": player for i, player in enumerate(self._start.players)}
        self._agent_of = {player: agent for agent, player in self._player_of.items()}
        self.possible_agents = list(self._player_of)
        actions = self._start.action_space
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=observation_box(self._start),
                action_mask=Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._begin()

    @property
    def record(self) -> Record[Position]:
        """The game so far. Read it, and leave the playing to `step`.

        An episode ends once its returns are final. The rules may have the others play on, so the
        record's `outcome` can still be `"in-progress"`.
        """
        return self._episode.record

    def observation_space(self, agent: str) -> Space[Any]:
        """The space of what `observe` returns."""
        return self.observation_spaces[self._checked(agent)]

    def action_space(self, agent: str) -> Space[Any]:
        """Every action index, legal or not."""
        return self.action_spaces[self._checked(agent)]

    def _checked(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, and not {agent!r}")
        return agent

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a new game. The seed decides the dice, and there are no options."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._begin()
        self._show()

    def _begin(self) -> None:
        self._episode = Episode(self._start, self._move_limit, self._rng)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {"player": self._player_of[agent]} for agent in self.agents}
        self._follow_game()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The board from the agent's side, and its legal actions, of which it has none off turn."""
        player = self._player_of[self._checked(agent)]
        return {
            "observation": self.record.position.observation(player),
            "action_mask": self._episode.action_mask(player),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Plays for the selected agent. One that is terminated or truncated must give `None`.

        Raises:
            IllegalMoveError: The action is not legal. Nothing has changed.
        """
        if not self.agents:
            raise RuntimeError("the game has ended: call reset")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{agent} is to move, and needs an action")
        self._episode.play(self.record.position.move_at(action))
        self._cumulative_rewards[agent] = 0.0
        self._follow_game()
        self._show()

    def _follow_game(self) -> None:
        players = {agent: self._player_of[agent] for agent in self.agents}
        episode = self._episode
        self.rewards = {agent: episode.reward(name) for agent, name in players.items()}
        self.terminations = {agent: episode.is_terminated(name) for agent, name in players.items()}
        self.truncations = {agent: episode.is_truncated(name) for agent, name in players.items()}
        self._accumulate_rewards()
        if (mover := self.record.position.mover) is not None:
            self.agent_selection = self._agent_of[mover]
        self._deads_step_first()

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Returns or prints the board, as the render mode says."""
        return self._episode.render(self.render_mode)

    def close(self) -> None:
        """Does nothing, since the environment holds no resource."""


def aec_env(
    game: str | Position,
    players: int | None = None,
    rules: str = "",
    *,
    move_limit: int | None = None,
    render_mode: str | None = None,
) -> AecEnv:
    """A PettingZoo environment of `"dames"` or `"puluc"`. `AecEnv` describes it and its options."""
    return AecEnv(game, players, rules, move_limit=move_limit, render_mode=render_mode)

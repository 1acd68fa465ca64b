"""The PettingZoo environment, in its turn-based form: the agent environment cycle (AEC)."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from numpy.typing import NDArray
from pettingzoo import AECEnv

from jeux._episode import Episode
from jeux._native import Position, Record
from jeux._options import RENDER_MODES, checked_render_mode, observation_box, start_position


class AecEnv(AECEnv[str, Any, Any]):
    """A game in which every player is an agent, in PettingZoo's turn-based interface.

    The agents are `player_0`, `player_1` and so on, in the order of `Position.players`. Each agent
    observes a dict with the keys `observation` and `action_mask`. The environment throws any dice.

    An agent is terminated once its return is final, and that return is its only reward. At the move
    limit, the agents that are still playing are truncated, with no reward.

    Args:
        game: `"dames"`, `"puluc"`, or a position to start from.
        players: The number of players.
        rules: House rules as a record writes them, such as `"board=star-73"`.
        move_limit: The most moves by all players together. The default is 500 for each player.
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

        # PettingZoo knows an agent by a name such as `player_0`, and the game by a letter.
        self._player_of = {
            f"player_{number}": player for number, player in enumerate(self._start.players)
        }
        self._agent_of = {player: agent for agent, player in self._player_of.items()}
        self.possible_agents = list(self._player_of)

        action_count = self._start.action_space
        self.action_spaces = {agent: Discrete(action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=observation_box(self._start),
                action_mask=Box(0, 1, (action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._begin_episode()

    @property
    def record(self) -> Record[Position]:
        """The game so far. Do not change it: play only through `step`.

        An episode ends once its returns are final. The rules may have the others play on, so the
        record's `outcome` can still be `"in-progress"`.
        """
        return self._episode.record

    def observation_space(self, agent: str) -> Space[Any]:
        """Returns the space of the dicts that `observe` gives."""
        return self.observation_spaces[self._checked_agent(agent)]

    def action_space(self, agent: str) -> Space[Any]:
        """Returns the space of all action indexes, legal or not."""
        return self.action_spaces[self._checked_agent(agent)]

    def _checked_agent(self, agent: str) -> str:
        """Returns the agent unchanged, or raises `ValueError` if there is no such agent."""
        if agent not in self.possible_agents:
            raise ValueError(f"the agents are {', '.join(self.possible_agents)}, and not {agent!r}")
        return agent

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a new game. The seed decides the dice, and `options` is ignored."""
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._begin_episode()
        self._render_if_human()

    def _begin_episode(self) -> None:
        self._episode = Episode(self._start, self._move_limit, self._rng)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {"player": self._player_of[agent]} for agent in self.agents}
        self._update_agents()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Returns the board as the agent sees it, and the mask of its legal actions.

        The mask is all zeros unless it is that agent's turn.
        """
        player = self._player_of[self._checked_agent(agent)]
        return {
            "observation": self.record.position.observation(player),
            "action_mask": self._episode.action_mask(player),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Plays an action for the agent in `agent_selection`.

        If that agent is terminated or truncated, the action must be `None`.

        Raises:
            IllegalMoveError: The action is not legal. Nothing has changed.
        """
        if not self.agents:
            raise RuntimeError("the game has ended: call reset")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            # PettingZoo removes a "dead" agent, which is one whose episode has ended.
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{agent} is to move, and needs an action")
        self._episode.play(self.record.position.move_at(action))
        self._cumulative_rewards[agent] = 0.0
        self._update_agents()
        self._render_if_human()

    def _update_agents(self) -> None:
        """Brings the rewards, the endings and the selected agent up to date with the game."""
        self.rewards = {}
        self.terminations = {}
        self.truncations = {}
        for agent in self.agents:
            player = self._player_of[agent]
            self.rewards[agent] = self._episode.reward(player)
            self.terminations[agent] = self._episode.is_terminated(player)
            self.truncations[agent] = self._episode.is_truncated(player)
        self._accumulate_rewards()

        mover = self.record.position.mover
        if mover is not None:
            self.agent_selection = self._agent_of[mover]
        # Agents whose episodes have ended are selected before the mover, to collect their rewards.
        self._deads_step_first()

    def _render_if_human(self) -> None:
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
    """Returns a PettingZoo environment for `"dames"` or `"puluc"`.

    `AecEnv` describes the environment and these options.
    """
    return AecEnv(game, players, rules, move_limit=move_limit, render_mode=render_mode)

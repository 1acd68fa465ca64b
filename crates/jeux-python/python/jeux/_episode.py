"""What both environments share: their options, their arrays, and a game that throws its dice."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from jeux import dames, puluc
from jeux._native import Move, Position, Record

RENDER_MODES = ["ansi", "human"]
USUAL_MOVES_FOR_EACH_PLAYER = 500


class Episode:
    """The game of an environment. While it is in progress, a player is always to move."""

    def __init__(self, start: Position, move_limit: int | None, rng: np.random.Generator) -> None:
        if move_limit is None:
            move_limit = USUAL_MOVES_FOR_EACH_PLAYER * len(start.players)
        if move_limit < 1:
            raise ValueError(f"the move limit must be at least 1, not {move_limit}")
        self.record = Record(start, move_limit)
        self._rng = rng
        self._throw_dice()

    def play(self, move: Move | dames.Route | str) -> None:
        """Plays a move, and throws the dice for the next one."""
        self.record.play(move)
        self._throw_dice()

    def take_back_to(self, move_count: int) -> None:
        """Takes back the moves after so many, and the throws that followed them."""
        while self.record.move_count > move_count:
            self.record.undo()

    def _throw_dice(self) -> None:
        while self.record.position.is_chance and self.record.outcome == "in-progress":
            self.record.play(self.record.position.random_move(draw_seed(self._rng)))

    def is_terminated(self, player: str) -> bool:
        """Whether the player's return is final."""
        position = self.record.position
        return position.is_decided or player in position.ranks

    def is_truncated(self, player: str) -> bool:
        """Whether the move limit stopped the game before the player's return was final."""
        return self.record.outcome == "unfinished" and not self.is_terminated(player)

    def is_done(self, player: str) -> bool:
        """Whether the player's episode has ended, in either way."""
        return self.is_terminated(player) or self.is_truncated(player)

    def reward(self, player: str) -> float:
        """The player's return if it is final, and otherwise 0."""
        return self.record.position.returns[player] if self.is_terminated(player) else 0.0

    def action_mask(self, player: str) -> NDArray[np.int8]:
        """1 for each action that the player may take now."""
        position = self.record.position
        mask = np.zeros(position.action_space, np.int8)
        if position.mover == player and not self.is_done(player):
            mask[position.legal_actions()] = 1
        return mask

    def render(self, mode: str | None) -> str | None:
        """Returns the board as text in the mode `ansi`, and prints it in the mode `human`."""
        text = str(self.record.position.picture())
        if mode == "human":
            print(text)
        return text if mode == "ansi" else None


def draw_seed(rng: np.random.Generator) -> int:
    """A seed for the dice or for an engine."""
    return int(rng.integers(2**63))


def start_position(game: str | Position, players: int | None, rules: str) -> Position:
    """The position that an environment's options describe."""
    if isinstance(game, Position):
        if players is not None or rules:
            raise ValueError("a position has its own players and rules")
        if game.is_decided:
            raise ValueError("an environment cannot start from a game that is decided")
        return game
    if game == "dames":
        return dames.Position(players, rules)
    if game != "puluc":
        raise ValueError(f'the game is "dames", "puluc" or a position, not {game!r}')
    if players not in (None, 2):
        raise ValueError(f"Puluc is for 2 players, not {players}")
    return puluc.Position(rules)


def observation_box(start: Position) -> Space[Any]:
    """The space of `Position.observation`."""
    return Box(0, 255, start.observation().shape, np.uint8)


def checked_render_mode(mode: str | None) -> str | None:
    """Returns the mode if it is one that `Episode.render` knows."""
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"the render mode is one of {RENDER_MODES} or None, not {mode!r}")
    return mode

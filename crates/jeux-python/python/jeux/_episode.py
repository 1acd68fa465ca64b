"""The game inside an environment, which the PettingZoo and Gymnasium environments both use."""

import numpy as np
from numpy.typing import NDArray

from jeux._native import Move, Position, Record, Route

DEFAULT_MOVES_FOR_EACH_PLAYER = 500


class Episode:
    """One game from its start to its end.

    It throws any dice by itself, so a player is always to move while the game is in progress.
    """

    def __init__(self, start: Position, move_limit: int | None, rng: np.random.Generator) -> None:
        if move_limit is None:
            move_limit = DEFAULT_MOVES_FOR_EACH_PLAYER * len(start.players)
        if move_limit < 1:
            raise ValueError(f"the move limit must be at least 1, not {move_limit}")
        self.record = Record(start, move_limit)
        self._rng = rng
        self._throw_dice()

    def play(self, move: Move | Route | str) -> None:
        """Plays a move, and throws the dice for the next one."""
        self.record.play(move)
        self._throw_dice()

    def take_back_to(self, move_count: int) -> None:
        """Undoes moves, and the throws that followed them, until `move_count` moves are left."""
        while self.record.move_count > move_count:
            self.record.undo()

    def _throw_dice(self) -> None:
        while self.record.position.is_chance and self.record.outcome == "in-progress":
            throw = self.record.position.random_move(draw_seed(self._rng))
            self.record.play(throw)

    def is_terminated(self, player: str) -> bool:
        """Returns whether the player's return is final."""
        position = self.record.position
        return position.is_decided or player in position.ranks

    def is_truncated(self, player: str) -> bool:
        """Returns whether the move limit stopped the game before the player's return was final."""
        return self.record.outcome == "unfinished" and not self.is_terminated(player)

    def is_done(self, player: str) -> bool:
        """Returns whether the episode is terminated or truncated for the player."""
        return self.is_terminated(player) or self.is_truncated(player)

    def reward(self, player: str) -> float:
        """Returns the player's return if it is final, and otherwise 0."""
        return self.record.position.returns[player] if self.is_terminated(player) else 0.0

    def action_mask(self, player: str) -> NDArray[np.int8]:
        """Returns an array with 1 for each action that the player may take now, and 0 elsewhere."""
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
    """Returns a random seed for the dice or for an engine."""
    return int(rng.integers(2**63))

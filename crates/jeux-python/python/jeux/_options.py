"""Reads the options that the PettingZoo and Gymnasium environments have in common."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space

from jeux import dames, puluc
from jeux._native import Position

RENDER_MODES = ["ansi", "human"]


def start_position(game: str | Position, players: int | None, rules: str) -> Position:
    """Returns the starting position that an environment's options describe."""
    if isinstance(game, Position):
        if players is not None or rules:
            raise ValueError("a position has its own players and rules")
        if game.is_decided:
            raise ValueError("an environment cannot start from a game that is decided")
        return game
    if game == "dames":
        return dames.Position(players, rules)
    if game == "puluc":
        if players not in (None, 2):
            raise ValueError(f"Puluc is for 2 players, not {players}")
        return puluc.Position(rules)
    raise ValueError(f'the game is "dames", "puluc" or a position, not {game!r}')


def observation_box(start: Position) -> Space[Any]:
    """Returns the space of the arrays that `Position.observation` gives in a game."""
    return Box(0, 255, start.observation().shape, np.uint8)


def checked_render_mode(mode: str | None) -> str | None:
    """Returns the render mode unchanged, or raises `ValueError` if there is no such mode."""
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"the render mode is one of {RENDER_MODES} or None, not {mode!r}")
    return mode

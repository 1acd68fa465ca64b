"""Puluc (Bul), a Maya game of racing and capture with dice."""

from jeux._native import PulucMove as Move
from jeux._native import PulucPosition as Position

__all__ = ["Move", "Position"]

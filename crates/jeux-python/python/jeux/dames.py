"""Chinese checkers (dames chinoises), for one to six players."""

from jeux._native import DamesMove as Move
from jeux._native import DamesPosition as Position
from jeux._native import Route

__all__ = ["Move", "Position", "Route"]

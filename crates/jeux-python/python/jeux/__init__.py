"""Chinese checkers (dames chinoises) and Puluc, for people who build bots.

`jeux.dames.Position` and `jeux.puluc.Position` start a game. `Engine` and `Solution` play and judge
it, `Batch`, `TreeSearch` and `SelfPlay` train a model, and `arena` rates one. `aec_env` makes a
PettingZoo environment, and importing this package registers `jeux/Dames-v0` and `jeux/Puluc-v0`
with Gymnasium.
"""

import gymnasium

from jeux import dames, puluc
from jeux._aec import AecEnv, aec_env
from jeux._native import (
    Batch,
    Decision,
    Encoded,
    Engine,
    Estimate,
    IllegalMoveError,
    Line,
    Move,
    Picture,
    Position,
    Record,
    Samples,
    Score,
    SelfPlay,
    Solution,
    TreeSearch,
    __version__,
    arena,
)
from jeux._single_agent import SingleAgentEnv

__all__ = [
    "AecEnv",
    "Batch",
    "Decision",
    "Encoded",
    "Engine",
    "Estimate",
    "IllegalMoveError",
    "Line",
    "Move",
    "Picture",
    "Position",
    "Record",
    "Samples",
    "Score",
    "SelfPlay",
    "SingleAgentEnv",
    "Solution",
    "TreeSearch",
    "__version__",
    "aec_env",
    "arena",
    "dames",
    "puluc",
]

gymnasium.register("jeux/Dames-v0", "jeux:SingleAgentEnv", kwargs={"game": "dames"})
gymnasium.register("jeux/Puluc-v0", "jeux:SingleAgentEnv", kwargs={"game": "puluc"})

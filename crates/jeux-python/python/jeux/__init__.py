"""Chinese checkers (dames chinoises) and Puluc, for people who build bots.

- To start a game, make a `jeux.dames.Position` or a `jeux.puluc.Position`.
- To get the computer's move or analysis, use `Engine`. For exact values, use `Solution`.
- To train a model, use `Batch`, or `TreeSearch` with `SelfPlay`.
- To rate a player by a match, call `arena`.
- For PettingZoo, call `aec_env`. For Gymnasium, importing this package registers the environments
  `jeux/Dames-v0` and `jeux/Puluc-v0`.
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

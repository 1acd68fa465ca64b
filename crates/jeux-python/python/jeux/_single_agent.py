"""The Gymnasium environment."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from jeux._episode import (
    RENDER_MODES,
    Episode,
    checked_render_mode,
    draw_seed,
    observation_box,
    start_position,
)
from jeux._native import Engine, Move, Position, Record, Route, TreeSearch

Opponent = str | int | Engine | TreeSearch | Callable[[Any], Move | Route | str]


class LegalActions(Discrete):
    """Every action index. Without a mask, `sample` draws among those that are legal now."""

    legal: NDArray[np.int8] | None = None
    last_draw: np.int64 | None = None

    def sample(
        self, mask: NDArray[np.int8] | None = None, probability: NDArray[Any] | None = None
    ) -> np.int64:
        """Draws an action."""
        if mask is not None or probability is not None:
            return super().sample(mask, probability)
        self.last_draw = super().sample(self.legal)
        return self.last_draw


class SingleAgentEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """One learner against a fixed opponent: `jeux/Dames-v0` and `jeux/Puluc-v0` in Gymnasium.

    The learner sees `Position.observation`, and `info["action_mask"]` has its legal actions. A
    step plays its move, then those of all other seats, and throws the dice. The episode terminates
    once the learner's return is final, and that return is the one reward. If the opponent raises
    or Ctrl-C stops it, the step or the reset is rolled back and can be tried again.

    Args:
        game: `"dames"`, `"puluc"`, or a position to start from.
        opponent: Who plays every other seat, partners included: an `Engine` or its setting, a
            `TreeSearch`, or a function from a position to a move.
        players: The number of players.
        rules: Options as a record writes them, such as `"board=star-73"`.
        seat: The learner's player, or `"random"` for a new one in each episode. The default is the
            player who moves first.
        move_limit: The number of moves over all players. The default is 500 for each.
        render_mode: `"ansi"` to return the board as text, or `"human"` to print it at each step.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str | Position,
        opponent: Opponent = "easy",
        players: int | None = None,
        rules: str = "",
        *,
        seat: str | None = None,
        move_limit: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._start = start_position(game, players, rules)
        self._opponent = Engine(opponent) if isinstance(opponent, str | int) else opponent
        if not (isinstance(self._opponent, Engine | TreeSearch) or callable(self._opponent)):
            raise TypeError(f"the opponent must be a setting or a player, not {opponent!r}")
        if isinstance(self._opponent, Engine):
            self._opponent._check_game(self._start)
        if seat not in (None, "random", *self._start.players):
            raise ValueError(f'the seat is one of {self._start.players} or "random", not {seat!r}')
        self._seats = self._start.players if seat == "random" else (seat or str(self._start.mover),)
        self._learner = self._seats[0]
        self._move_limit = move_limit
        self._episode = Episode(self._start, move_limit, np.random.default_rng())
        self._awaits_action = False
        self._is_just_seeded = False
        self._actions = LegalActions(self._start.action_space)
        self.action_space = self._actions
        self.observation_space = observation_box(self._start)
        self.render_mode = checked_render_mode(render_mode)

    @property
    def record(self) -> Record[Position]:
        """The game so far. Read it, and leave the playing to `step`.

        An episode ends once its returns are final. The rules may have the others play on, so the
        record's `outcome` can still be `"in-progress"`.
        """
        return self._episode.record

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal now, under the name that masked learners look for."""
        return self._episode.action_mask(self._learner).astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Begins a game, and plays up to the learner's first move. There are no options."""
        with self._all_or_nothing():
            super().reset(seed=seed)
            self._is_just_seeded = seed is not None
            self._learner = self._seats[self.np_random.integers(len(self._seats))]
            self._episode = Episode(self._start, self._move_limit, self.np_random)
            self._play_other_seats()
            if not self._awaits_action:
                raise ValueError(f"the game stopped before the first move of {self._learner}")
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Plays the learner's move and the replies.

        The object that `action_space.sample()` last returned stands for a random move. If it has
        stopped being legal, another is drawn with a warning. The first step after a seeded reset
        gives no warning, because Gymnasium's own checks draw before such a reset.

        Raises:
            IllegalMoveError: Any other action is not legal. Nothing has changed.
        """
        if not self._awaits_action:
            raise ResetNeeded("the episode has ended or has not begun: call reset")
        position = self.record.position
        is_random = action is not None and action is self._actions.last_draw
        is_stale = is_random and action not in position.legal_actions()
        if is_stale and not self._is_just_seeded:
            message = "the sampled action is no longer legal, so a random legal move is played"
            warnings.warn(message, stacklevel=2)
        with self._all_or_nothing():
            self._is_just_seeded = False
            if is_stale:
                self._episode.play(position.random_move(draw_seed(self.np_random)))
            else:
                self._episode.play(position.move_at(action))
            self._play_other_seats()
        observation, info = self._observe()
        reward = self._episode.reward(self._learner)
        terminated = self._episode.is_terminated(self._learner)
        return observation, reward, terminated, self._episode.is_truncated(self._learner), info

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """Puts back the attributes, the game and the dice to come after any exception."""
        generator = self.np_random.bit_generator
        generator_state = generator.state
        attributes = dict(vars(self))
        move_count = self.record.move_count
        try:
            yield
        except BaseException:
            vars(self).update(attributes)
            generator.state = generator_state
            self._episode.take_back_to(move_count)
            raise

    def _play_other_seats(self) -> None:
        self._awaits_action = False
        while not self._episode.is_done(self._learner):
            if self.record.position.mover == self._learner:
                self._awaits_action = True
                return
            self._episode.play(self._opponents_move())

    def _opponents_move(self) -> Move | Route | str:
        if isinstance(self._opponent, Engine):
            return self._opponent.choose(self.record, draw_seed(self.np_random))
        if isinstance(self._opponent, TreeSearch):
            return self._opponent.choose(self.record.position)
        return self._opponent(self.record.position)

    def _observe(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        mask = self._episode.action_mask(self._learner)
        self._actions.legal = mask.copy()
        if self.render_mode == "human":
            self.render()
        return self.record.position.observation(self._learner), {"action_mask": mask}

    def render(self) -> Any:  # noqa: ANN401
        """Returns or prints the board, as the render mode says."""
        return self._episode.render(self.render_mode)

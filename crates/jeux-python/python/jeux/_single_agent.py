"""The Gymnasium environment, in which one learner plays against a fixed opponent."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from jeux._episode import Episode, draw_seed
from jeux._native import Engine, Move, Position, Record, Route, TreeSearch
from jeux._options import RENDER_MODES, checked_render_mode, observation_box, start_position

Player = Engine | TreeSearch | Callable[[Any], Move | Route | str]
Opponent = str | int | Player


class LegalActions(Discrete):
    """The space of all action indexes, whose `sample` by default draws only legal ones.

    Gymnasium's own checks sample without a mask, and expect the action to be playable.
    """

    legal_mask: NDArray[np.int8] | None = None
    last_sample: np.int64 | None = None

    def sample(
        self, mask: NDArray[np.int8] | None = None, probability: NDArray[Any] | None = None
    ) -> np.int64:
        """Returns a random action. Without a mask or probabilities, it is one that is legal now."""
        if mask is not None or probability is not None:
            return super().sample(mask, probability)
        self.last_sample = super().sample(self.legal_mask)
        return self.last_sample


class SingleAgentEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """One learner against a fixed opponent: `jeux/Dames-v0` and `jeux/Puluc-v0` in Gymnasium.

    The learner sees `Position.observation`, and `info["action_mask"]` marks its legal actions. A
    step plays the learner's move and then the moves of all other seats, and throws any dice. The
    episode terminates once the learner's return is final, and that return is the only reward.

    If the opponent raises an exception, or Ctrl-C stops it, the step or the reset is rolled back
    and can be tried again.

    Args:
        game: `"dames"`, `"puluc"`, or a position to start from.
        opponent: Who plays every other seat, partners included: an `Engine` or its setting, a
            `TreeSearch`, or a function from a position to a move.
        players: The number of players.
        rules: House rules as a record writes them, such as `"board=star-73"`.
        seat: The learner's seat, such as `"A"`, or `"random"` to draw one for each episode. The
            default is the seat that moves first.
        move_limit: The most moves by all players together. The default is 500 for each player.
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
        self._opponent = read_opponent(opponent, self._start)
        self._possible_seats = possible_seats(seat, self._start)
        self._learner = self._possible_seats[0]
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
        """The game so far. Do not change it: play only through `step`.

        An episode ends once its returns are final. The rules may have the others play on, so the
        record's `outcome` can still be `"in-progress"`.
        """
        return self._episode.record

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns whether each action is legal now. Masking learners look for this method."""
        return self._episode.action_mask(self._learner).astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Begins a game, and plays up to the learner's first move. `options` is ignored."""
        with self._roll_back_on_error():
            super().reset(seed=seed)
            self._is_just_seeded = seed is not None
            self._learner = self._possible_seats[self.np_random.integers(len(self._possible_seats))]
            self._episode = Episode(self._start, self._move_limit, self.np_random)
            self._play_other_seats()
            if not self._awaits_action:
                raise ValueError(f"the game stopped before the first move of {self._learner}")
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Plays the learner's move and the opponent's replies.

        The object that `action_space.sample()` last returned stands for any random move. If that
        action is no longer legal, a random legal move is played instead, with a warning. The first
        step after a seeded reset gives no warning, because Gymnasium's own checks sample their
        action before such a reset.

        Raises:
            IllegalMoveError: The action is not legal, and is not that sample. Nothing has changed.
        """
        if not self._awaits_action:
            raise ResetNeeded("the episode has ended or has not begun: call reset")
        is_stale_sample = self._is_stale_sample(action)
        if is_stale_sample and not self._is_just_seeded:
            message = "the sampled action is no longer legal, so a random legal move is played"
            warnings.warn(message, stacklevel=2)

        position = self.record.position
        with self._roll_back_on_error():
            self._is_just_seeded = False
            if is_stale_sample:
                self._episode.play(position.random_move(draw_seed(self.np_random)))
            else:
                self._episode.play(position.move_at(action))
            self._play_other_seats()

        observation, info = self._observe()
        reward = self._episode.reward(self._learner)
        terminated = self._episode.is_terminated(self._learner)
        truncated = self._episode.is_truncated(self._learner)
        return observation, reward, terminated, truncated, info

    def _is_stale_sample(self, action: SupportsIndex) -> bool:
        """Returns whether the action is the very object that was last sampled, and is illegal."""
        is_sample = action is not None and action is self._actions.last_sample
        return is_sample and action not in self.record.position.legal_actions()

    @contextmanager
    def _roll_back_on_error(self) -> Iterator[None]:
        """Restores the attributes, the game and the random generator if the block raises."""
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
        """Has the opponent play until the learner is to move, or the learner's episode ends."""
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
        """Returns the learner's observation and info, and tells the action space what is legal."""
        mask = self._episode.action_mask(self._learner)
        self._actions.legal_mask = mask.copy()
        if self.render_mode == "human":
            self.render()
        return self.record.position.observation(self._learner), {"action_mask": mask}

    def render(self) -> Any:  # noqa: ANN401
        """Returns or prints the board, as the render mode says."""
        return self._episode.render(self.render_mode)


def read_opponent(opponent: Opponent, start: Position) -> Player:
    """Returns the player that the option `opponent` describes, if it can play from `start`."""
    player = Engine(opponent) if isinstance(opponent, str | int) else opponent
    if isinstance(player, Engine):
        player._check_game(start)
    elif not isinstance(player, TreeSearch) and not callable(player):
        raise TypeError(f"the opponent must be a setting or a player, not {opponent!r}")
    return player


def possible_seats(seat: str | None, start: Position) -> tuple[str, ...]:
    """Returns the seats among which each episode draws the learner's, for the option `seat`."""
    if seat is None:
        return (str(start.mover),)
    if seat == "random":
        return start.players
    if seat in start.players:
        return (seat,)
    raise ValueError(f'the seat is one of {start.players} or "random", not {seat!r}')

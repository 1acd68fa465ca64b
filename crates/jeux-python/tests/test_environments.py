"""Tests of the PettingZoo and Gymnasium environments, including both projects' own checks."""

import copy
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import SMALL_START, uniform_model
from pettingzoo.test import api_test, seed_test

import jeux

# Any observation with an action mask gets these warnings. PettingZoo silences them for its own
# board games, by their names.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)

GAMES = [
    {"game": "dames", "move_limit": 30},
    {"game": "dames", "players": 3, "rules": "board=star-73"},
    {"game": "puluc"},
    {"game": "puluc", "rules": "throws=2 pieces=2"},
]


@pytest.mark.parametrize("options", GAMES)
def test_pettingzoo_checks_pass(options: dict[str, Any]) -> None:
    api_test(jeux.aec_env(**options), num_cycles=100)
    seed_test(lambda: jeux.aec_env(**options), num_cycles=50)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("jeux/Dames-v0", {"opponent": "easy"}),
        ("jeux/Dames-v0", {"players": 3, "rules": "board=star-73", "seat": "random"}),
        ("jeux/Dames-v0", {"opponent": jeux.Engine("two-moves"), "seat": "D"}),
        ("jeux/Puluc-v0", {"opponent": "easy"}),
        ("jeux/Puluc-v0", {"opponent": 4, "rules": "throws=2", "seat": "B"}),
    ],
)
def test_gymnasium_checks_pass(name: str, options: dict[str, Any]) -> None:
    check_env(gymnasium.make(name, **options).unwrapped)


def test_each_agent_gets_its_return_once_and_leaves(start: jeux.Position) -> None:
    env = jeux.aec_env(start)
    env.reset(seed=1)
    engine = jeux.Engine("medium")
    final_rewards = {}
    for _ in env.agent_iter(2000):
        observation, reward, terminated, truncated, info = env.last()
        position = env.record.position
        assert not truncated
        if terminated:
            assert not observation["action_mask"].any()
            final_rewards[info["player"]] = reward
            env.step(None)
        else:
            assert info["player"] == position.mover
            assert reward == 0
            assert set(np.flatnonzero(observation["action_mask"])) == set(position.legal_actions())
            env.step(position.action_of(engine.choose(env.record)))
    assert not env.agents
    assert final_rewards == env.record.position.returns
    assert max(final_rewards.values()) == 1


def test_the_move_limit_truncates() -> None:
    env = jeux.aec_env("dames", move_limit=1)
    env.reset()
    env.step(env.record.position.legal_actions()[0])
    assert all(env.truncations.values())
    assert not any(env.terminations.values())

    single = gymnasium.make("jeux/Dames-v0", move_limit=4)
    single.reset(seed=0)
    for reaches_limit in False, True:
        _, reward, terminated, truncated, _ = single.step(single.action_space.sample())
        assert reward == 0
        assert not terminated
        assert truncated == reaches_limit
    with pytest.raises(gymnasium.error.ResetNeeded):
        single.step(0)


def test_the_learner_gets_its_own_return(start: jeux.Position) -> None:
    engine = jeux.Engine("medium")
    learner = start.players[-1]
    env = jeux.SingleAgentEnv(start, "medium", seat=learner)
    observation, _ = env.reset(seed=2)
    terminated = False
    while not terminated:
        position = env.record.position
        assert position.mover == learner
        assert observation.tolist() == position.observation().tolist()
        assert env.action_masks().sum() == len(position.legal_moves())
        action = position.action_of(engine.choose(env.record))
        observation, reward, terminated, truncated, _ = env.step(action)
        assert not truncated
        assert reward == (env.record.position.returns[learner] if terminated else 0)


@pytest.mark.parametrize("game", ["dames", "puluc"])
@pytest.mark.parametrize(
    ("action", "error"),
    [
        (1, jeux.IllegalMoveError),
        (np.int64(-1), jeux.IllegalMoveError),
        (10**6, jeux.IllegalMoveError),
        (0.0, TypeError),
        (None, TypeError),
        (np.zeros(2, int), TypeError),
    ],
)
def test_a_bad_action_changes_nothing(game: str, action: object, error: type[Exception]) -> None:
    for env in jeux.aec_env(game), jeux.SingleAgentEnv(game):
        env.reset(seed=0)
        twin = copy.deepcopy(env)
        with pytest.raises(error):
            env.step(action)
        for either in env, twin:
            either.step(either.record.position.legal_actions()[0])
        assert env.record == twin.record


def test_a_search_or_a_function_can_be_the_opponent() -> None:
    search = jeux.TreeSearch(uniform_model, 2)
    first = SMALL_START.legal_moves()[0]
    for opponent in search, search.choose:
        env = jeux.SingleAgentEnv(SMALL_START, opponent)
        env.reset()
        env.step(SMALL_START.action_of(first))
        _, reply = env.record.steps()[1]
        assert reply == search.choose(SMALL_START.play(first))


def test_vector_environments_run() -> None:
    envs = gymnasium.make_vec("jeux/Puluc-v0", 2, vectorization_mode="sync", rules="pieces=1")
    _, info = envs.reset(seed=0)
    rewards = set()
    for _ in range(100):
        _, reward, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
        rewards.update(reward)
    assert rewards == {-1, 0, 1}


def test_the_board_is_returned_or_printed(capsys: pytest.CaptureFixture[str]) -> None:
    text = str(SMALL_START.picture())
    assert jeux.aec_env(SMALL_START, render_mode="ansi").render() == text
    jeux.SingleAgentEnv(SMALL_START, render_mode="human").reset()
    assert capsys.readouterr().out == text + "\n"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": "puluc", "players": 3}, "2 players"),
        ({"game": SMALL_START, "rules": "pegs=3"}, "its own"),
        ({"game": "dames", "move_limit": 0}, "at least 1"),
        ({"game": "dames", "render_mode": "film"}, "film"),
    ],
)
def test_bad_options_are_refused(options: dict[str, Any], message: str) -> None:
    for make in jeux.aec_env, jeux.SingleAgentEnv:
        with pytest.raises(ValueError, match=message):
            make(**options)


@pytest.mark.parametrize("error", [KeyboardInterrupt, ZeroDivisionError])
@pytest.mark.parametrize(
    "options", [{"game": "dames", "players": 3}, {"game": "puluc", "rules": "throws=2"}]
)
def test_a_failing_opponent_changes_nothing(
    options: dict[str, Any], error: type[BaseException]
) -> None:
    moves_before_failure = np.inf

    def steady(position: jeux.Position) -> jeux.Move:
        return position.legal_moves()[0]

    def failing(position: jeux.Position) -> jeux.Move:
        nonlocal moves_before_failure
        moves_before_failure -= 1
        if moves_before_failure < 0:
            raise error
        return steady(position)

    # The learner sits last, so the opponent has moves to make during a reset too.
    seat = "E" if options["game"] == "dames" else "B"
    env = jeux.SingleAgentEnv(opponent=failing, seat=seat, **options)
    twin = jeux.SingleAgentEnv(opponent=steady, seat=seat, **options)
    env.reset(seed=0)
    twin.reset(seed=0)
    failed_steps = 0
    for _ in range(6):
        action = twin.record.position.legal_actions()[0]
        moves_before_failure = 0
        with pytest.raises(error):
            env.reset(seed=1)
        moves_before_failure = 1
        try:
            env.step(action)
        except error:
            failed_steps += 1
            assert str(env.record) == str(twin.record)
            assert env.record == twin.record
            moves_before_failure = np.inf
            env.step(action)
        twin.step(action)
        assert env.record == twin.record
    assert failed_steps > 0


@pytest.mark.parametrize(("name", "opponent"), [("Puluc", "two-moves"), ("Dames", "capture")])
def test_a_yardstick_of_the_other_game_is_refused_at_once(name: str, opponent: str) -> None:
    for player in opponent, jeux.Engine(opponent):
        with pytest.raises(ValueError, match=opponent):
            gymnasium.make(f"jeux/{name}-v0", opponent=player)


def test_a_wrong_agent_is_told_the_right_ones() -> None:
    env = jeux.aec_env("dames")
    for method in env.observe, env.action_space, env.observation_space:
        with pytest.raises(ValueError, match="player_0, player_1, and not 'A'"):
            method("A")


def test_a_stale_sample_is_drawn_again_with_a_warning() -> None:
    env = jeux.SingleAgentEnv("dames", "random")
    env.reset(seed=0)
    action = env.action_space.sample()
    env.step(action)
    with pytest.warns(UserWarning, match="no longer legal"):
        env.step(action)
    assert env.record.move_count == 4

"""Trains a small network for Chinese checkers by self-play, and then rates it by a match.

The network starts from nothing but the rules, and the program needs nothing but NumPy. Each round
plays games with the tree search, and trains the network to predict what the search found. The match
is against the yardstick `two-moves`.
"""

import argparse
import collections
import itertools
import os
import time

# The matrices are too small to gain from threads, which only spin while another program runs.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import jeux

Floats = NDArray[np.float32]
Indexes = NDArray[np.int64]

HIDDEN_UNITS = 128
LEARNING_RATE = 0.003
# A return shrinks by this factor for each move until it is earned, so a winning player hurries.
DISCOUNT = 0.98
# Training draws its samples from this many of the latest rounds.
ROUNDS_REMEMBERED = 10
SAMPLES_IN_A_STEP = 256
# A round takes one step of training for every so many new samples.
NEW_SAMPLES_FOR_A_STEP = 128


class Network:
    """A perceptron with two hidden layers, which turns a position into a policy and a value.

    It has two inputs for each hole: whether the mover has a peg there, and whether a rival has. Its
    outputs are a score for each hole as an origin, a score for each hole as a destination, and last
    the value. The logit of a move is the sum of the scores of its origin and its destination.
    """

    def __init__(self, holes: int, rng: np.random.Generator) -> None:
        self.holes = holes
        self.output_count = 2 * holes + 1
        sizes = [2 * holes, HIDDEN_UNITS, HIDDEN_UNITS, self.output_count]
        self.weights = [
            rng.standard_normal((inputs, outputs), np.float32) * (2 / inputs) ** 0.5
            for inputs, outputs in itertools.pairwise(sizes)
        ]
        # Small outputs make the first policy nearly uniform.
        self.weights[-1] *= 0.01
        self.biases = [np.zeros(outputs, np.float32) for outputs in sizes[1:]]

    def __call__(self, leaves: jeux.Encoded) -> tuple[Floats, Floats]:
        """Returns the logits of the legal actions and the mover's value, for the tree search."""
        outputs = self.activations(leaves.observations)[-1]
        origins, destinations = self.output_indexes(leaves.legal_actions)
        logits = outputs.take(origins) + outputs.take(destinations)
        return logits, np.tanh(outputs[:, -1])

    def activations(self, observations: NDArray[np.uint8]) -> list[Floats]:
        """Returns the inputs, both hidden layers and the outputs, with a row for each position."""
        own_pegs = observations == 1
        rival_pegs = observations > 1
        layers = [np.hstack([own_pegs, rival_pegs], dtype=np.float32)]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        layers.append(layers[-1] @ self.weights[-1] + self.biases[-1])
        return layers

    def output_indexes(self, actions: NDArray[np.uint16]) -> tuple[Indexes, Indexes]:
        """Returns where the flattened outputs score each action's origin and its destination."""
        row_starts = self.output_count * np.arange(len(actions))[:, None]
        # An action is `holes * origin + destination`.
        origins = row_starts + actions // self.holes
        destinations = row_starts + self.holes + actions % self.holes
        return origins, destinations

    def gradients(self, samples: jeux.Samples, rows: Indexes) -> list[Floats]:
        """Returns the gradient of the loss on some samples: for each of the weights, then biases.

        The loss is the cross-entropy of the policy, plus the squared error of the value.
        """
        *layers, outputs = self.activations(samples.observations[rows])
        gradient = self.output_gradient(outputs, samples, rows)
        for_weights: list[Floats] = []
        for_biases: list[Floats] = []
        for layer, weights in zip(reversed(layers), reversed(self.weights), strict=True):
            for_weights.insert(0, layer.T @ gradient)
            for_biases.insert(0, gradient.sum(axis=0))
            gradient = (gradient @ weights.T) * (layer > 0)
        return for_weights + for_biases

    def output_gradient(self, outputs: Floats, samples: jeux.Samples, rows: Indexes) -> Floats:
        """Returns the gradient of the mean loss with respect to the outputs."""
        origins, destinations = self.output_indexes(samples.legal_actions[rows])
        logits = outputs.take(origins) + outputs.take(destinations)
        is_padding = np.arange(logits.shape[1]) >= samples.legal_counts[rows, None]
        logits[is_padding] = -np.inf
        policy_errors = softmax(logits) - samples.policies[rows]

        gradient = np.zeros_like(outputs)
        np.add.at(gradient.ravel(), origins.ravel(), policy_errors.ravel())
        np.add.at(gradient.ravel(), destinations.ravel(), policy_errors.ravel())

        values = np.tanh(outputs[:, -1])
        slope_of_tanh = 1 - values**2
        gradient[:, -1] = 2 * (values - value_targets(samples, rows)) * slope_of_tanh
        gradient /= len(rows)
        return gradient


def softmax(logits: Floats) -> Floats:
    """Returns the probabilities that each row of logits stands for."""
    weights = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Floats = weights / weights.sum(axis=1, keepdims=True)
    return probabilities


def value_targets(samples: jeux.Samples, rows: Indexes) -> Floats:
    """Returns the mover's value to learn: the mean of the game's result and the search's estimate.

    The estimate is less noisy than the result. A truncated game has no result, so it uses the
    estimate alone.
    """
    estimates = samples.search_values[rows, 0]
    results = np.where(samples.truncated[rows], estimates, samples.returns[rows, 0])
    targets: Floats = (results + estimates) / 2
    return targets


class Adam:
    """The Adam optimiser, which changes the parameters in place."""

    MEAN_DECAY = 0.9
    SQUARE_DECAY = 0.999
    EPSILON = 1e-8

    def __init__(self, parameters: list[Floats]) -> None:
        self.parameters = parameters
        # These are moving averages of each gradient, and of its square.
        self.means = [np.zeros_like(parameter) for parameter in parameters]
        self.squares = [np.zeros_like(parameter) for parameter in parameters]
        self.steps = 0

    def step(self, gradients: list[Floats], rate: float) -> None:
        """Moves each parameter against its gradient."""
        self.steps += 1
        # The averages start from 0, so the first steps are corrected for their being too small.
        rate *= (1 - self.SQUARE_DECAY**self.steps) ** 0.5 / (1 - self.MEAN_DECAY**self.steps)
        state = zip(self.parameters, gradients, self.means, self.squares, strict=True)
        for parameter, gradient, mean, square in state:
            mean += (1 - self.MEAN_DECAY) * (gradient - mean)
            square += (1 - self.SQUARE_DECAY) * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + self.EPSILON)


def train(start: jeux.dames.Position, rounds: int, samples_in_a_round: int, seed: int) -> Network:
    """Returns a new network that has learnt by self-play from the start."""
    rng = np.random.default_rng(seed)
    network = Network(len(start.holes()), rng)
    optimiser = Adam(network.weights + network.biases)
    search = jeux.TreeSearch(network, simulations=16, candidates=8, discount=DISCOUNT)
    self_play = jeux.SelfPlay(
        search, start, games=128, seed=seed, move_limit=100, opening=20, symmetries=True
    )
    recent_rounds: collections.deque[jeux.Samples] = collections.deque(maxlen=ROUNDS_REMEMBERED)

    for rounds_done in range(rounds):
        latest = self_play.collect(samples_in_a_round)
        recent_rounds.append(latest)
        rate = LEARNING_RATE * (1 - rounds_done / rounds)
        for _ in range(len(latest) // NEW_SAMPLES_FOR_A_STEP):
            samples = recent_rounds[rng.integers(len(recent_rounds))]
            rows = rng.integers(len(samples), size=SAMPLES_IN_A_STEP)
            optimiser.step(network.gradients(samples, rows), rate)
        games = f"{latest.games} games, {latest.truncated_games} unfinished"
        print(f"round {rounds_done + 1}: {games}", flush=True)
    return network


def main() -> None:
    """Trains a network, and prints its score in the match."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="board=diamond-5 ending=goal-filled")
    parser.add_argument("--rounds", type=int, default=100, help="rounds of play and training")
    parser.add_argument("--samples", type=int, default=8192, help="new samples in each round")
    parser.add_argument("--games", type=int, default=400, help="games in the match")
    parser.add_argument("--simulations", type=int, default=200, help="for a move in the match")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    start = jeux.dames.Position(rules=options.rules)
    network = train(start, options.rounds, options.samples, options.seed)
    print(f"trained in {time.process_time():.0f} s of processor time")

    challenger = jeux.TreeSearch(network, options.simulations, discount=DISCOUNT)
    print(jeux.arena(challenger, "two-moves", start, games=options.games, seed=options.seed))


if __name__ == "__main__":
    main()

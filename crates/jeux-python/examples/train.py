"""Trains a small network by self-play with the tree search, and rates it against `two-moves`.

It knows nothing but the rules, and needs nothing but NumPy.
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


class Network:
    """A perceptron with two hidden layers, from the pegs to a policy and a value.

    It scores each hole as an origin and as a destination, and a move's logit is their sum.
    """

    def __init__(self, holes: int, units: int, rng: np.random.Generator) -> None:
        self.holes = holes
        sizes = [2 * holes, units, units, 2 * holes + 1]
        self.weights = [
            rng.standard_normal((inputs, outputs), np.float32) * (2 / inputs) ** 0.5
            for inputs, outputs in itertools.pairwise(sizes)
        ]
        self.weights[-1] *= 0.01
        self.biases = [np.zeros(outputs, np.float32) for outputs in sizes[1:]]

    def __call__(self, leaves: jeux.Encoded) -> tuple[Floats, Floats]:
        """The logits of the legal actions and the mover's value, as the search asks for them."""
        outputs = self.layers(leaves.observations)[-1]
        origins, destinations = self.output_indexes(leaves.legal_actions)
        return outputs.take(origins) + outputs.take(destinations), np.tanh(outputs[:, -1])

    def layers(self, observations: NDArray[np.uint8]) -> list[Floats]:
        """The inputs, both hidden layers and the outputs."""
        layers = [np.hstack([observations == 1, observations > 1], dtype=np.float32)]
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + biases, 0))
        return [*layers, layers[-1] @ self.weights[-1] + self.biases[-1]]

    def output_indexes(self, actions: NDArray[np.uint16]) -> list[NDArray[np.int64]]:
        """Where each action's origin and destination are in the flattened outputs."""
        rows = (2 * self.holes + 1) * np.arange(len(actions))[:, None]
        return [rows + actions // self.holes, rows + self.holes + actions % self.holes]

    def gradients(self, samples: jeux.Samples, rows: NDArray[np.int64]) -> list[Floats]:
        """The gradients, for weights and then biases, of the policy's and the value's losses."""
        *layers, outputs = self.layers(samples.observations[rows])
        origins, destinations = self.output_indexes(samples.legal_actions[rows])
        logits = outputs.take(origins) + outputs.take(destinations)
        logits[np.arange(logits.shape[1]) >= samples.legal_counts[rows, None]] = -np.inf
        policy = np.exp(logits - logits.max(axis=1, keepdims=True))
        policy_error = policy / policy.sum(axis=1, keepdims=True) - samples.policies[rows]

        # The search's estimate is less noisy than the result, and a truncated game has no result.
        estimates = samples.search_values[rows, 0]
        results = np.where(samples.truncated[rows], estimates, samples.returns[rows, 0])
        values = np.tanh(outputs[:, -1])

        error = np.zeros_like(outputs)
        np.add.at(error.ravel(), origins.ravel(), policy_error.ravel())
        np.add.at(error.ravel(), destinations.ravel(), policy_error.ravel())
        error[:, -1] = 2 * (values - (results + estimates) / 2) * (1 - values**2)
        error /= len(rows)
        for_weights: list[Floats] = []
        for_biases: list[Floats] = []
        for layer, weights in zip(reversed(layers), reversed(self.weights), strict=True):
            for_weights.insert(0, layer.T @ error)
            for_biases.insert(0, error.sum(axis=0))
            error = (error @ weights.T) * (layer > 0)
        return for_weights + for_biases


class Adam:
    """The usual optimiser, which changes the parameters in place."""

    def __init__(self, parameters: list[Floats]) -> None:
        self.parameters = parameters
        self.means = [np.zeros_like(parameter) for parameter in parameters]
        self.squares = [np.zeros_like(parameter) for parameter in parameters]
        self.steps = 0

    def step(self, gradients: list[Floats], rate: float) -> None:
        """Moves each parameter against its gradient."""
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        state = zip(self.parameters, gradients, self.means, self.squares, strict=True)
        for parameter, gradient, mean, square in state:
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)


def main() -> None:
    """Trains, and then plays the match."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="board=diamond-5 ending=goal-filled")
    parser.add_argument("--rounds", type=int, default=100, help="rounds of play and training")
    parser.add_argument("--samples", type=int, default=8192, help="new samples in each round")
    parser.add_argument("--games", type=int, default=400, help="games in the match")
    parser.add_argument("--simulations", type=int, default=200, help="for a move in the match")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    start = jeux.dames.Position(rules=options.rules)
    rng = np.random.default_rng(options.seed)
    network = Network(len(start.holes()), 128, rng)
    optimiser = Adam(network.weights + network.biases)
    search = jeux.TreeSearch(network, simulations=16, candidates=8, discount=0.98)
    self_play = jeux.SelfPlay(
        search, start, games=128, seed=options.seed, move_limit=100, opening=20, symmetries=True
    )
    recent: collections.deque[jeux.Samples] = collections.deque(maxlen=10)

    for done in range(options.rounds):
        new = self_play.collect(options.samples)
        recent.append(new)
        for _ in range(len(new) // 128):
            samples = recent[rng.integers(len(recent))]
            gradients = network.gradients(samples, rng.integers(len(samples), size=256))
            optimiser.step(gradients, rate=0.003 * (1 - done / options.rounds))
        print(f"round {done + 1}: {new.games} games, {new.truncated_games} unfinished", flush=True)
    print(f"trained in {time.process_time():.0f} s of processor time")

    challenger = jeux.TreeSearch(network, options.simulations, discount=0.98)
    print(jeux.arena(challenger, "two-moves", start, games=options.games, seed=options.seed))


if __name__ == "__main__":
    main()

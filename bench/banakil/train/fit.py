"""Fits the expert's network to the positions that train.ts has played: `fit.py fit|settle FOLDER GENERATION`."""

import base64
import json
import os
import pickle
import sys
from pathlib import Path

# Matrices this small gain nothing from threads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy as np

# The inputs by group, in the order of plans.ts: how many, and how many linear mixes of them the first layer sees.
# Results are so noisy that this narrowing predicts better than a free first layer, into which it folds for export.
GROUPS = {
    "hand with the table": (31, 10),
    "stage of the turn": (2, 2),
    "hand alone": (31, 6),
    "cards held": (7, 5),
    "discards": (34, 8),
    "rules": (10, 8),
    "stakes": (7, 4),
    "score sheet and deck": (10, 6),
    "own seat": (11, 8),
    "next seat": (22, 9),
    "seat across": (22, 9),
    "previous seat": (22, 9),
}
HIDDEN = [128, 48]
# The usual size of a round's lead and of its swing in the chance of the game.
OUTPUT_SCALE = np.array([40, 0.2], np.float32)
# Each row ends with the regret, the round's outcome, and how many of that seat's rows follow in the round.
TAIL = 5
LAMBDA = 0.3
BATCH = 512
WEIGHT_DECAY = 0.02
AVERAGING = 0.9995
FILES_A_FIT = 5
SETTLING_RATES = [3e-3, 2e-3, 1e-3, 4e-4]


def read_positions(path):
    numbers = np.fromfile(path, np.float32)
    return numbers[1:].reshape(-1, int(numbers[0]))


def squareplus(sums):
    """A rectifier with its corner rounded, and its slope. Choices turn on small differences, which a corner makes noisy."""
    root = np.sqrt(sums * sums + 1)
    lifted = (sums + root) * np.float32(0.5)
    return lifted - np.float32(0.5), lifted / root


class Model:
    """A perceptron, Adam's moments for it, and the running average of its weights, which is what plays."""

    def __init__(self, inputs, random):
        self.mean = inputs.mean(0)
        # The floor keeps an input that is rare at first from being blown up.
        self.spread = np.maximum(inputs.std(0), np.where(np.abs(inputs).max(0) < 1, 0.05, 0.3)).astype(np.float32)
        self.spread[inputs.std(0) == 0] = 0.5
        of_input, of_mix = (np.repeat(np.arange(len(GROUPS)), counts) for counts in zip(*GROUPS.values()))
        assert len(of_input) == inputs.shape[1], "GROUPS must list every input."
        self.mask = (of_input[:, None] == of_mix).astype(np.float32)
        mixes = random.standard_normal(self.mask.shape) * self.mask * 0.6 / np.sqrt(self.mask.sum(0))
        # The mixes, then each layer's weights and biases.
        self.weights = [mixes.astype(np.float32)]
        sizes = [len(of_mix), *HIDDEN, len(OUTPUT_SCALE)]
        for below, above in zip(sizes, sizes[1:]):
            self.weights.append((random.standard_normal((below, above)) * 0.7 / np.sqrt(below)).astype(np.float32))
            self.weights.append(np.zeros(above, np.float32))
        self.average = [each.copy() for each in self.weights]
        self.momentum = [np.zeros_like(each) for each in self.weights]
        self.variance = [np.zeros_like(each) for each in self.weights]
        self.steps = 0

    def scaled(self, rows):
        inputs = rows[:, :-TAIL] - self.mean
        inputs /= self.spread
        return inputs

    @staticmethod
    def forward(weights, inputs):
        """What each layer gives, and the slopes of the hidden ones."""
        layers, slopes = [inputs @ weights[0]], [1]
        for matrix, biases in zip(weights[1:-2:2], weights[2:-2:2]):
            units, slope = squareplus(layers[-1] @ matrix + biases)
            layers.append(units)
            slopes.append(slope)
        return [*layers, layers[-1] @ weights[-2] + weights[-1]], slopes

    def predict(self, inputs):
        batches = np.array_split(inputs, len(inputs) // BATCH + 1)
        return np.concatenate([self.forward(self.average, batch)[0][-1] for batch in batches])

    def gradients(self, inputs, targets):
        layers, slopes = self.forward(self.weights, inputs)
        error = (layers.pop() - targets) / len(inputs)
        gradients = []
        for depth in reversed(range(len(layers))):
            gradients[:0] = [layers[depth].T @ error, error.sum(0)]
            error = (error @ self.weights[2 * depth + 1].T) * slopes[depth]
        return [(inputs.T @ error) * self.mask, *gradients]

    def step(self, inputs, targets, rate):
        """One step of AdamW."""
        self.steps += 1
        unbiased = float(np.sqrt(1 - 0.99**self.steps) / (1 - 0.9**self.steps))
        share = max(1 - AVERAGING, 4 / (self.steps + 3))
        for gradient, weight, momentum, variance, average in zip(
            self.gradients(inputs, targets), self.weights, self.momentum, self.variance, self.average
        ):
            momentum += 0.1 * (gradient - momentum)
            variance += 0.01 * (gradient * gradient - variance) + 1e-20
            weight -= rate * (unbiased * momentum / (np.sqrt(variance) + 1e-8) + WEIGHT_DECAY * weight)
            average += share * (weight - average)

    def stored(self):
        """The averaged layers with the scaling folded in, as network.ts reads them."""
        mixes, *weights = [each.copy() for each in self.average]
        weights[0] = mixes @ weights[0] / self.spread[:, None]
        weights[1] -= self.mean @ weights[0]
        weights[-2] *= OUTPUT_SCALE
        weights[-1] *= OUTPUT_SCALE
        return [stored_layer(matrix, biases) for matrix, biases in zip(weights[::2], weights[1::2])]


def stored_layer(matrix, biases):
    numbers = np.append(biases, matrix)
    step = float(np.abs(numbers).max()) / np.iinfo(np.int16).max
    steps = np.round(numbers / step).astype("<i2")
    return {"units": len(biases), "step": step, "numbers": base64.b64encode(steps).decode()}


def lambda_returns(rows, values, decay):
    """TD(λ) targets. What the learner gave up by exploring is added back, so they are those of its best play."""
    regrets, targets, following = rows[:, -5:-3] / OUTPUT_SCALE, rows[:, -3:-1] / OUTPUT_SCALE, rows[:, -1].copy()
    for distance in range(1, int(following.max()) + 1):
        at = np.flatnonzero(following == distance)
        targets[at] = regrets[at + 1] + (1 - decay) * values[at + 1] + decay * targets[at + 1]
    return targets


def train(model, files, rate, random, decay=LAMBDA):
    """One pass over the files, one at a time, so that memory stays small."""
    for index in random.permutation(len(files)):
        rows = read_positions(files[index])
        inputs = model.scaled(rows)
        targets = lambda_returns(rows, model.predict(inputs), decay)
        for batch in np.array_split(random.permutation(len(rows)), len(rows) // BATCH):
            model.step(inputs[batch], targets[batch], rate)


def worth_learning(folder, generation):
    """The positions up to this generation's, less those of the first few, which played badly."""
    return [folder / f"positions-{each}.bin" for each in range(generation // 16 + 1, generation + 1)]


def fit(folder, generation):
    random = np.random.default_rng(generation)
    *older, newest = worth_learning(folder, generation)
    rows = read_positions(newest)
    if generation == 1:
        model = Model(rows[:, :-TAIL], random)
        train(model, [newest], 4e-3, random, decay=1)
    else:
        model = pickle.loads((folder / f"model-{generation - 1}.pickle").read_bytes())
    error = model.predict(model.scaled(rows))[:, 0] * OUTPUT_SCALE[0] - rows[:, -3]
    print(f"  The network that played explained {1 - error.var() / rows[:, -3].var():.1%} of the leads' variance.")
    files = [newest, *(older[each] for each in random.permutation(len(older))[: FILES_A_FIT - 1])]
    rate = 4e-3 / np.sqrt(1 + generation / 3)
    train(model, files, float(rate), random)
    (folder / f"model-{generation}.pickle").write_bytes(pickle.dumps(model))
    (folder / f"network-{generation}.json").write_text(json.dumps(model.stored()))


def settle(folder, generation):
    """The network that ships is fitted afresh, so that it learns evenly from everything."""
    random = np.random.default_rng(0)
    files = worth_learning(folder, generation)
    model = Model(read_positions(files[-1])[:, :-TAIL], random)
    for rate in SETTLING_RATES:
        train(model, files, rate, random)
    (folder / "network-settled.json").write_text(json.dumps(model.stored()))


if __name__ == "__main__":
    {"fit": fit, "settle": settle}[sys.argv[1]](Path(sys.argv[2]), int(sys.argv[3]))

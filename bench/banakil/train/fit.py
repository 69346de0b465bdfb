"""Fits the expert's networks to the examples that play.ts has saved: `fit.py inference|generation|settle FOLDER NUMBER`."""

import json
import pickle
import sys
from pathlib import Path

# It limits NumPy's threads, so it comes first.
from perceptron import Perceptron
import numpy as np


def read_rows(path):
    numbers = np.fromfile(path, np.float32)
    return numbers[1:].reshape(-1, int(numbers[0]))


def write_network(folder, name, layers):
    (folder / f"network-{name}.json").write_text(json.dumps(layers))


# Each row ends with this many truths, as inference.ts lists them.
TRUTHS = 4
INFERENCE_HIDDEN = [48, 24]
INFERENCE_RATES = [5e-3, 3e-3, 1e-3]
HELD_OUT = 100_000


def logistic(log_odds):
    return 1 / (1 + np.exp(-log_odds))


def fit_inference(folder, batches):
    random = np.random.default_rng(0)
    rows = np.concatenate([read_rows(folder / f"hands-{each + 1}.bin") for each in range(batches)])
    inputs, truths = rows[:, :-TRUTHS], rows[:, -TRUTHS:]
    width = inputs.shape[1]
    model = Perceptron(inputs[:HELD_OUT], [(width, width)], [*INFERENCE_HIDDEN, TRUTHS], random)
    inputs = model.scaled(inputs)
    for rate in INFERENCE_RATES:
        model.train(inputs[:-HELD_OUT], lambda outputs, batch: logistic(outputs) - truths[batch], rate, random)
    error = logistic(model.predict(inputs[-HELD_OUT:])) - truths[-HELD_OUT:]
    shares = ", ".join(f"{each:.1%}" for each in 1 - error.var(0) / truths[-HELD_OUT:].var(0))
    print(f"The inference network explains {shares} of its truths' variance, in games that it did not learn from.")
    write_network(folder, "inference", model.stored())


# The value network's inputs by group, in the order of plans.ts: how many, and how many mixes of them it sees.
# Results are so noisy that this narrowing predicts better than a free first layer.
GROUPS = {
    "hand with the table": (33, 12),
    "stage of the turn": (2, 2),
    "hand alone": (33, 7),
    "cards held": (7, 5),
    "discards": (8, 5),
    "next seat's chances": (8, 5),
    "chances of the seat across": (8, 5),
    "previous seat's chances": (8, 5),
    "rules": (10, 8),
    "stakes": (7, 4),
    "score sheet and deck": (13, 7),
    "own seat": (11, 8),
    "next seat": (22, 8),
    "seat across": (22, 8),
    "previous seat": (22, 8),
}
HIDDEN = [128, 48]
# The network that ships has all the games to learn from, which is enough for twice the mixes and wider layers.
SETTLED_GROUPS = [(inputs, min(inputs, 2 * mixes)) for inputs, mixes in GROUPS.values()]
SETTLED_HIDDEN = [144, 64]
# The usual size of a round's lead and of its swing in the chance of the game.
OUTPUT_SCALE = np.array([40, 0.2], np.float32)
# The columns that end each row, as self-play.ts writes them.
INPUTS, REGRET, OUTCOME, FOLLOWING, WEIGHT = slice(-6), slice(-6, -4), slice(-4, -2), -2, slice(-1, None)
LAMBDA = 0.3
FILES_A_FIT = 5
# The first generations play badly, so their positions are dropped in time.
MOST_DROPPED = 8
SETTLING_RATES = [3e-3, 3e-3, 2e-3, 2e-3, 1.5e-3, 1e-3, 1e-3, 5e-4, 5e-4, 3e-4]


def value_model(file, groups, hidden, random):
    return Perceptron(read_rows(file)[:, INPUTS], groups, [*hidden, len(OUTPUT_SCALE)], random)


def lambda_returns(rows, values, decay):
    """TD(λ) targets. What the learner gave up by exploring is added back, so they are those of its best play."""
    regrets, targets = rows[:, REGRET] / OUTPUT_SCALE, rows[:, OUTCOME] / OUTPUT_SCALE
    following = rows[:, FOLLOWING].copy()
    for distance in range(1, int(following.max()) + 1):
        at = np.flatnonzero(following == distance)
        targets[at] = regrets[at + 1] + (1 - decay) * values[at + 1] + decay * targets[at + 1]
    return targets


def train_value(model, files, rate, random, decay=LAMBDA):
    """One pass over the files, one at a time, so that memory stays small."""
    for index in random.permutation(len(files)):
        rows = read_rows(files[index])
        inputs, weights = model.scaled(rows[:, INPUTS]), rows[:, WEIGHT].copy()
        targets = lambda_returns(rows, model.predict(inputs), decay)
        model.train(inputs, lambda outputs, batch: (outputs - targets[batch]) * weights[batch], rate, random)


def worth_learning(folder, generation):
    dropped = min(generation // 3, MOST_DROPPED)
    return [folder / f"positions-{each + 1}.bin" for each in range(dropped, generation)]


def fit_generation(folder, generation):
    random = np.random.default_rng(generation)
    *older, newest = worth_learning(folder, generation)
    if generation == 1:
        model = value_model(newest, GROUPS.values(), HIDDEN, random)
        train_value(model, [newest] * FILES_A_FIT, 4e-3, random, decay=1)
    else:
        model = pickle.loads((folder / f"model-{generation - 1}.pickle").read_bytes())
    files = [newest, *(older[each] for each in random.permutation(len(older))[: FILES_A_FIT - 1])]
    train_value(model, files, 4e-3 / (1 + generation / 3) ** 0.5, random)
    (folder / f"model-{generation}.pickle").write_bytes(pickle.dumps(model))
    write_network(folder, generation, model.stored(OUTPUT_SCALE))


def settle(folder, generation):
    """The value network that ships is fitted afresh, so that it learns evenly from everything."""
    random = np.random.default_rng(0)
    files = worth_learning(folder, generation)
    model = value_model(files[-1], SETTLED_GROUPS, SETTLED_HIDDEN, random)
    for rate in SETTLING_RATES[:-1]:
        train_value(model, files, rate, random)
    # A running average would carry the luck of the last few files.
    model.mean_from = model.steps
    train_value(model, files, SETTLING_RATES[-1], random)
    write_network(folder, "settled", model.stored(OUTPUT_SCALE))


if __name__ == "__main__":
    steps = {"inference": fit_inference, "generation": fit_generation, "settle": settle}
    steps[sys.argv[1]](Path(sys.argv[2]), int(sys.argv[3]))

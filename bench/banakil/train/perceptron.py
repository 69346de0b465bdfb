"""A multilayer perceptron as network.ts runs it, and its training by AdamW."""

import base64
import os

# Matrices this small gain nothing from threads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy as np

BATCH = 512
WEIGHT_DECAY = 0.02
AVERAGING = 0.9995


def squareplus(sums):
    """A rectifier with its corner rounded, and its slope. Choices turn on small differences, which a corner makes noisy."""
    root = np.sqrt(sums * sums + 1)
    lifted = (sums + root) * np.float32(0.5)
    return lifted - np.float32(0.5), lifted / root


def stored_layer(matrix, biases):
    numbers = np.append(biases, matrix)
    step = float(np.abs(numbers).max()) / np.iinfo(np.int16).max
    steps = np.round(numbers / step).astype("<i2")
    return {"units": len(biases), "step": step, "numbers": base64.b64encode(steps).decode()}


class Perceptron:
    """Its weights, Adam's moments for them, and their running average, which is what plays."""

    # From this step on, if it is set, the average forgets nothing.
    mean_from = None

    def __init__(self, inputs, groups, sizes, random):
        """`groups` divides the inputs: how many each has, and how many linear mixes of them the first layer sees."""
        self.mean = inputs.mean(0)
        # The floor keeps an input that is rare at first from being blown up.
        self.spread = np.maximum(inputs.std(0), np.where(np.abs(inputs).max(0) < 1, 0.05, 0.3)).astype(np.float32)
        self.spread[inputs.std(0) == 0] = 0.5
        of_input, of_mix = (np.repeat(np.arange(len(groups)), counts) for counts in zip(*groups))
        assert len(of_input) == inputs.shape[1], f"The groups must list all {inputs.shape[1]} inputs."
        self.mask = (of_input[:, None] == of_mix).astype(np.float32)
        mixes = random.standard_normal(self.mask.shape) * self.mask * 0.6 / np.sqrt(self.mask.sum(0))
        # The mixes, then each layer's weights and biases.
        self.weights = [mixes.astype(np.float32)]
        for below, above in zip([len(of_mix), *sizes], sizes):
            self.weights.append((random.standard_normal((below, above)) * 0.7 / np.sqrt(below)).astype(np.float32))
            self.weights.append(np.zeros(above, np.float32))
        self.average = [each.copy() for each in self.weights]
        self.momentum = [np.zeros_like(each) for each in self.weights]
        self.variance = [np.zeros_like(each) for each in self.weights]
        self.steps = 0

    def scaled(self, inputs):
        centred = inputs - self.mean
        centred /= self.spread
        return centred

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

    def train(self, inputs, error_of, rate, random):
        """One pass. `error_of(outputs, batch)` is the loss's slope at the outputs, for the rows with those indices."""
        for batch in np.array_split(random.permutation(len(inputs)), len(inputs) // BATCH):
            rows = inputs[batch]
            layers, slopes = self.forward(self.weights, rows)
            error = error_of(layers.pop(), batch) / len(batch)
            gradients = []
            for depth in reversed(range(len(layers))):
                gradients[:0] = [layers[depth].T @ error, error.sum(0)]
                error = (error @ self.weights[2 * depth + 1].T) * slopes[depth]
            self.step([(rows.T @ error) * self.mask, *gradients], rate)

    def step(self, gradients, rate):
        self.steps += 1
        unbiased = float(np.sqrt(1 - 0.99**self.steps) / (1 - 0.9**self.steps))
        recent = max(1 - AVERAGING, 4 / (self.steps + 3))
        share = recent if self.mean_from is None else 1 / (self.steps - self.mean_from)
        for gradient, weight, momentum, variance, average in zip(
            gradients, self.weights, self.momentum, self.variance, self.average
        ):
            momentum += 0.1 * (gradient - momentum)
            variance += 0.01 * (gradient * gradient - variance) + 1e-20
            weight -= rate * (unbiased * momentum / (np.sqrt(variance) + 1e-8) + WEIGHT_DECAY * weight)
            average += share * (weight - average)

    def stored(self, output_scale=1):
        """The averaged layers with the mixes and the scaling folded in, as network.ts reads them."""
        mixes, *weights = [each.copy() for each in self.average]
        weights[0] = mixes @ weights[0] / self.spread[:, None]
        weights[1] -= self.mean @ weights[0]
        weights[-2] *= output_scale
        weights[-1] *= output_scale
        return [stored_layer(matrix, biases) for matrix, biases in zip(weights[::2], weights[1::2])]

"""A small ReLU network with one output, and Adam to train it."""

from itertools import pairwise

import numpy as np

from training.simulator import Array


class Network:
    def __init__(self, sizes: list[int], rng: np.random.Generator) -> None:
        self.parameters: list[Array] = []
        for inputs, outputs in pairwise(sizes):
            spread = np.sqrt(2 / inputs) if outputs > 1 else 0.01
            self.parameters += [
                rng.normal(0, spread, (inputs, outputs)).astype(np.float32),
                np.zeros(outputs, np.float32),
            ]
        self._means = [np.zeros_like(parameter) for parameter in self.parameters]
        self._squares = [np.zeros_like(parameter) for parameter in self.parameters]
        self._steps = 0
        self._inputs: list[Array] = []

    def __call__(self, rows: Array) -> Array:
        self._inputs = []
        for weights, biases in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            self._inputs.append(rows)
            rows = rows @ weights
            rows += biases
            if len(biases) > 1:
                np.maximum(rows, 0, out=rows)
        return rows[:, 0]

    def descend(self, slope: Array, rate: float) -> None:
        """One step, given the slope of the loss at each output of the last call."""
        slope = slope.astype(np.float32)[:, None]
        gradients: list[Array] = []
        for layer, inputs in reversed(list(enumerate(self._inputs))):
            gradients[:0] = [inputs.T @ slope, np.ones(len(slope), np.float32) @ slope]
            if layer:
                slope = slope @ self.parameters[2 * layer].T
                slope *= inputs > 0
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for index, gradient in enumerate(gradients):
            mean, square = self._means[index], self._squares[index]
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            self.parameters[index] -= rate * mean / (np.sqrt(square) + 1e-8)

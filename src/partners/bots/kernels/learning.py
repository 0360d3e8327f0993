"""Fits a model's one network to a batch of examples: cross-entropy, backpropagation and Adam."""

from math import sqrt

import numpy as np

from partners.bots.kernels.inputs import input_count
from partners.bots.kernels.judgement import Model
from partners.bots.kernels.network import LEAK, WIDE, Layers, Network, forward
from partners.bots.kernels.self_play import MAX_EXAMPLES, Batch, Example
from partners.engine.chance import Chance, below
from partners.engine.kernel import inlined, kernel
from partners.engine.primitives import (
    WORD,
    Matrix,
    dot,
    load,
    lowest_bit,
    positive_lanes,
    store,
    where_positive,
)
from partners.engine.structs import Struct, array

BATCHES = 4
"""Played side by side with the same weights, however many cores there are."""

_STEP = 1024
"""Examples for each change of the weights."""
_MOMENTUM = 0.9
_SMOOTHING = 0.998
_DECAY = 0.01


class Round(Struct):
    batches: list[Batch] = array(Batch, BATCHES)
    order: list[int] = array(np.int32, BATCHES * MAX_EXAMPLES)


class Learner(Struct):
    gradient: Network
    moving: Network
    square: Network
    layers: Layers
    delta: Matrix = array(np.float32, 1, WIDE)
    steps: int
    chance: Chance


@kernel
def learn(model: Model, learner: Learner, played: Round, rate: float) -> float:
    """Takes each example once, in random order. Returns the mean square of the error."""
    count, order = 0, played.order
    for batch in range(BATCHES):
        for index in range(played.batches[batch].count):
            other = below(learner.chance, count + 1)
            order[count] = order[other]
            order[other] = batch * MAX_EXAMPLES + index
            count += 1
    error = 0.0
    for index in range(count):
        example = played.batches[order[index] // MAX_EXAMPLES].examples[order[index] % MAX_EXAMPLES]
        error += _add_gradient(model, learner, example)
        if index % _STEP == _STEP - 1:
            _step(model, learner, rate)
    _step(model, learner, rate)
    return error / count


@inlined
def _add_gradient(model: Model, learner: Learner, example: Example) -> float:
    network, gradient, layers = model.networks[0], learner.gradient, learner.layers
    forward(network, model.rules.teams, example.inputs, layers)
    wide, narrow = load(layers.wide, 0), load(layers.narrow, 0)
    delta = narrow * 0.0
    for team in range(model.rules.teams):
        error = layers.chances[team] - example.chances[team]
        delta = delta + load(network.third, team) * error
        store(gradient.third, team, load(gradient.third, team) + narrow * error)
    delta = delta * LEAK + where_positive(narrow, delta) * (1 - LEAK)
    store(gradient.second, WIDE, load(gradient.second, WIDE) + delta)
    store(learner.delta, 0, wide * 0.0)
    for word in range(WIDE // WORD):
        active = positive_lanes(wide, word)
        while active:
            unit = word * WORD + lowest_bit(active)
            active &= active - 1
            learner.delta[0, unit] = dot(load(network.second, unit), delta)
            store(gradient.second, unit, load(gradient.second, unit) + delta * layers.wide[0, unit])
    wide_delta = load(learner.delta, 0)
    for index in range(example.inputs.count):
        row = example.inputs.on[index]
        store(gradient.first, row, load(gradient.first, row) + wide_delta)
    for index in range(example.inputs.measures):
        row, amount = example.inputs.measured[index], example.inputs.amounts[index]
        store(gradient.first, row, load(gradient.first, row) + wide_delta * amount)
    return float(layers.chances[0] - example.chances[0]) ** 2


@kernel
def _step(model: Model, learner: Learner, rate: float) -> None:
    learner.steps += 1
    rate *= sqrt(1 - _SMOOTHING**learner.steps) / (1 - _MOMENTUM**learner.steps)
    now, slope, mean, square = model.networks[0], learner.gradient, learner.moving, learner.square
    inputs = input_count(model.rules, now.sees_race)
    _adam(now.first, slope.first, mean.first, square.first, inputs, rate)
    _adam(now.second, slope.second, mean.second, square.second, WIDE + 1, rate)
    _adam(now.third, slope.third, mean.third, square.third, model.rules.teams, rate)


@inlined
def _adam(now: Matrix, slope: Matrix, mean: Matrix, square: Matrix, rows: int, rate: float) -> None:
    single = np.float32
    step, kept = single(rate), single(1 - rate * _DECAY)
    for row in range(rows):
        for lane in range(now.shape[1]):
            # The speck keeps unused rows from fading into denormals, which are slow.
            new = slope[row, lane] + single(1e-12)
            slope[row, lane] = 0.0
            moving = mean[row, lane] + single(1 - _MOMENTUM) * (new - mean[row, lane])
            spread = square[row, lane] + single(1 - _SMOOTHING) * (new * new - square[row, lane])
            mean[row, lane], square[row, lane] = moving, spread
            now[row, lane] = kept * now[row, lane] - step * moving / (
                np.sqrt(spread) + single(1e-3)
            )

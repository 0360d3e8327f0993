"""Fits the network to a batch of lessons: cross-entropy, backpropagation and Adam."""

from math import sqrt

import numpy as np

from partners.bots.mind.inputs import first_of_colour
from partners.bots.mind.judgement import Brain
from partners.bots.mind.network import LEAK, WIDE, Layers, Network, forward
from partners.bots.mind.self_play import MAX_LESSONS, Batch, Lesson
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
"""Lessons for each change of the weights."""
_MOMENTUM = 0.9
_SMOOTHING = 0.998
_DECAY = 0.01


class Round(Struct):
    batches: list[Batch] = array(Batch, BATCHES)
    order: list[int] = array(np.int32, BATCHES * MAX_LESSONS)


class Learner(Struct):
    gradient: Network
    moving: Network
    square: Network
    layers: Layers
    blame: Matrix = array(np.float32, 1, WIDE)
    steps: int
    chance: Chance


@kernel
def learn(brain: Brain, learner: Learner, played: Round, rate: float) -> float:
    """Takes each lesson once, in random order. Returns the mean square of the error."""
    count, order = 0, played.order
    for batch in range(BATCHES):
        for index in range(played.batches[batch].count):
            other = below(learner.chance, count + 1)
            order[count] = order[other]
            order[other] = batch * MAX_LESSONS + index
            count += 1
    error = 0.0
    for index in range(count):
        lesson = played.batches[order[index] // MAX_LESSONS].lessons[order[index] % MAX_LESSONS]
        error += _add_gradient(brain, learner, lesson)
        if index % _STEP == _STEP - 1:
            _step(brain, learner, rate)
    _step(brain, learner, rate)
    return error / count


@inlined
def _add_gradient(brain: Brain, learner: Learner, lesson: Lesson) -> float:
    network, gradient, layers = brain.network, learner.gradient, learner.layers
    forward(network, brain.rules.teams, lesson.inputs, layers)
    wide, narrow = load(layers.wide, 0), load(layers.narrow, 0)
    blame = narrow * 0.0
    for team in range(brain.rules.teams):
        error = layers.chances[team] - lesson.chances[team]
        blame = blame + load(network.third, team) * error
        store(gradient.third, team, load(gradient.third, team) + narrow * error)
    blame = blame * LEAK + where_positive(narrow, blame) * (1 - LEAK)
    store(gradient.second, WIDE, load(gradient.second, WIDE) + blame)
    store(learner.blame, 0, wide * 0.0)
    for word in range(WIDE // WORD):
        active = positive_lanes(wide, word)
        while active:
            unit = word * WORD + lowest_bit(active)
            active &= active - 1
            learner.blame[0, unit] = dot(load(network.second, unit), blame)
            store(gradient.second, unit, load(gradient.second, unit) + blame * layers.wide[0, unit])
    wide_blame = load(learner.blame, 0)
    for index in range(lesson.inputs.count):
        row = lesson.inputs.on[index]
        store(gradient.first, row, load(gradient.first, row) + wide_blame)
    return float(layers.chances[0] - lesson.chances[0]) ** 2


@kernel
def _step(brain: Brain, learner: Learner, rate: float) -> None:
    learner.steps += 1
    rate *= sqrt(1 - _SMOOTHING**learner.steps) / (1 - _MOMENTUM**learner.steps)
    now, slope, mean, square = brain.network, learner.gradient, learner.moving, learner.square
    inputs = first_of_colour(brain.rules, brain.rules.colours)
    _adam(now.first, slope.first, mean.first, square.first, inputs, rate)
    _adam(now.second, slope.second, mean.second, square.second, WIDE + 1, rate)
    _adam(now.third, slope.third, mean.third, square.third, brain.rules.teams, rate)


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

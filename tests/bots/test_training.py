import csv

import numpy as np
import pytest

from partners.bots import training
from partners.bots.mind.learning import Learner, _add_gradient
from partners.bots.mind.network import Layers, Network, forward
from partners.bots.mind.self_play import Lesson
from partners.bots.training import Plan, Training
from partners.bots.weights import brain_with, read_network, shipped
from partners.rules import EDITIONS, PartnersError, Ruleset

PLAN = Plan(EDITIONS["duo"], games=300, seed=1)


def test_the_weights_depend_on_neither_jobs_nor_stops(tmp_path, monkeypatch):
    list(Training(PLAN, tmp_path / "straight.npz").run(jobs=1))
    monkeypatch.setattr(training, "_SECONDS_BETWEEN_SAVES", -1)
    stopped = Training(PLAN, tmp_path / "stopped.npz").run(jobs=2)
    next(stopped)
    stopped.close()
    with pytest.raises(PartnersError, match=r"from another run .*--seed 1"):
        Training(Plan(PLAN.edition, PLAN.games, seed=2), tmp_path / "stopped.npz")
    resumed = Training(PLAN, tmp_path / "stopped.npz")
    assert 0 < resumed.games < PLAN.games
    list(resumed.run(jobs=3))
    for suffix in (".npz", ".curve.csv"):
        straight, again = (tmp_path / f"{name}{suffix}" for name in ("straight", "stopped"))
        assert straight.read_bytes() == again.read_bytes()
    assert not resumed.checkpoint.exists()


def test_a_few_seconds_of_self_play_beat_greedy(tmp_path):
    run = Training(Plan(EDITIONS["duo"], games=2000, seed=0), tmp_path / "duo.npz")
    list(run.run(jobs=1))
    with run.curve_file.open() as file:
        shares = [float(row["beats_greedy"]) for row in csv.DictReader(file)]
    assert np.mean(shares[-8:]) > 0.65


def test_the_gradient_is_the_slope_of_the_loss():
    edition = EDITIONS["plus"]
    layers = vars(read_network(shipped(edition), edition))
    network = Network(**{name: layer.astype(float) for name, layer in layers.items()})
    lesson, learner = Lesson(chances=np.array([0.2, 0.7, 0.1])), Learner()
    lesson.inputs.count, lesson.inputs.on[:4] = 4, [0, 9, 600, 900]
    _add_gradient(brain_with(Ruleset(edition), network), learner, lesson)

    def loss(layer, at, change):
        outputs = Layers(wide=np.zeros(learner.layers.wide.shape), chances=np.zeros(3))
        layer[at] += change
        forward(network, 3, lesson.inputs, outputs)
        layer[at] -= change
        return -lesson.chances @ np.log(outputs.chances)

    for name, layer in vars(network).items():
        gradient = getattr(learner.gradient, name)
        at = np.unravel_index(np.abs(gradient).argmax(), gradient.shape)
        slope = (loss(layer, at, 1e-5) - loss(layer, at, -1e-5)) / 2e-5
        assert gradient[at] == pytest.approx(slope, rel=1e-3)

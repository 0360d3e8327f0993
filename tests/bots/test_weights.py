from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from partners import EDITIONS, Game, PartnersError, simulate
from partners.bots.inference import judge_legal
from partners.bots.weights import read_arrays, read_networks, shipped, write_arrays

FORMAT_1 = Path(__file__).with_name("samples") / "weights-format-1.npz"
"""Version 0.1.0 wrote it: its network for duo, rounded coarsely to keep the file small."""


@pytest.mark.parametrize(
    ("time_up", "then"),
    [(False, [0.53369, 0.47201, 0.49718, 0.53480]), (True, [0.86258, 0.87527, 0.51843, 0.86148])],
)
def test_format_1_gives_the_chances_that_it_gave(time_up, then):
    view = replace(Game.new("duo", seed=1, board="a3,h3/b5/c0/d2,a7").view("red"), time_up=time_up)
    for ordinary in (False, True):
        assert judge_legal(view, ordinary, FORMAT_1).work.chances[:4, 0] == pytest.approx(
            then, abs=1e-4
        )


@pytest.mark.parametrize("level", ["club", "hard"])
@pytest.mark.parametrize("deals", [None, 6])
def test_format_1_plays_at_any_length(level, deals):
    assert simulate(f"{level}:{FORMAT_1}", "random", 40, edition="duo", deals=deals).wins >= 32


def test_all_the_networks_together_are_under_five_megabytes():
    assert sum(shipped(edition).stat().st_size for edition in EDITIONS.values()) < 5_000_000


def test_weights_that_would_run_code_or_do_not_fit_are_refused(tmp_path):
    classic = EDITIONS["classic"]
    np.savez(tmp_path / "pickled.npz", first=np.array([print], dtype=object))
    (tmp_path / "cut.npz").write_bytes(shipped(classic).read_bytes()[:9999])
    for name in ("pickled.npz", "cut.npz"):
        with pytest.raises(PartnersError, match="is not a file that `partners train` wrote"):
            read_networks(tmp_path / name, classic)
    arrays = read_arrays(shipped(classic))
    del arrays["ordinary second"]
    write_arrays(tmp_path / "lacking.npz", arrays)
    for path in (tmp_path / "lacking.npz", shipped(EDITIONS["plus"])):
        with pytest.raises(PartnersError, match="does not hold a network for the edition classic"):
            read_networks(path, classic)

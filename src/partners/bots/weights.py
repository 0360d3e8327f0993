"""A network as a file: NumPy arrays of half floats in a zip, read without pickle."""

from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np
from numpy.typing import NDArray

from partners.bots.mind.inputs import input_count
from partners.bots.mind.judgement import Brain
from partners.bots.mind.network import NARROW, WIDE, Network
from partners.bots.mind.reach import reach_of
from partners.engine.tables import plain_rules
from partners.rules import Edition, PartnersError, Ruleset

Arrays = dict[str, NDArray[Any]]


def shipped(edition: Edition) -> Path:
    return Path(__file__).with_name("networks") / f"{edition.name}.npz"


def shipped_games(edition: Edition) -> int:
    """The `--games` that the shipped network was trained with."""
    return int(read_arrays(shipped(edition))["games"])


def shapes(edition: Edition) -> dict[str, tuple[int, int]]:
    """The part of each layer that the edition uses."""
    return {
        "first": (input_count(plain_rules(Ruleset(edition))), WIDE),
        "second": (WIDE + 1, NARROW),
        "third": (edition.team_count, NARROW),
    }


def layers_of(edition: Edition, network: Network) -> Arrays:
    return {name: getattr(network, name)[:rows] for name, (rows, _) in shapes(edition).items()}


def write_arrays(path: Path, arrays: Arrays) -> None:
    """Leaves the old file whole until the new one is."""
    unfinished = path.with_name(path.name + ".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def read_arrays(path: Path) -> Arrays:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            return {name: np.asarray(arrays[name]) for name in arrays}
    except (ValueError, EOFError, BadZipFile, ZlibError):
        raise PartnersError(f"{path} is not a file that `partners train` wrote") from None


def _rounded(rows: NDArray[Any]) -> NDArray[np.float16]:
    """Half floats less their last three bits, which are only noise and would not compress."""
    bits = rows.astype(np.float16).view(np.uint16)
    return ((bits + np.uint16(4)) & np.uint16(0xFFF8)).view(np.float16)


def write_network(path: Path, edition: Edition, network: Network, games: int) -> None:
    layers = {name: _rounded(rows) for name, rows in layers_of(edition, network).items()}
    write_arrays(path, layers | {"edition": np.array(edition.name), "games": np.array(games)})


@lru_cache(maxsize=8)
def read_network(path: Path, edition: Edition) -> Network:
    arrays = read_arrays(path)
    fits = str(arrays.get("edition")) == edition.name and all(
        name in arrays
        and (arrays[name].shape, arrays[name].dtype) == (shape, np.dtype(np.float16))
        and np.isfinite(arrays[name]).all()
        for name, shape in shapes(edition).items()
    )
    if not fits:
        raise PartnersError(f"{path} does not hold a network for the edition {edition.name}")
    return Network(**{name: arrays[name].astype(np.float32) for name in shapes(edition)})


def brain_with(ruleset: Ruleset, network: Network) -> Brain:
    rules = plain_rules(ruleset)
    return Brain(network=network, rules=rules, reach=reach_of(ruleset.edition, rules))


@lru_cache(maxsize=16)
def plain_brain(ruleset: Ruleset, weights: Path | None = None) -> Brain:
    edition = ruleset.edition
    return brain_with(ruleset, read_network(weights or shipped(edition), edition))


@lru_cache(maxsize=8)
def flat_brain(ruleset: Ruleset, weights: Path | None = None) -> Brain:
    return plain_brain(ruleset, weights).flattened()

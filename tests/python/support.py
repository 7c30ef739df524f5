"""The command line, which Python's results are held to, and some small scenes."""

import io
import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd

import shoal

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("SHOAL_PROGRAM", ROOT / "target" / "debug" / "shoal")
TETRAS = ROOT / "assets" / "simulated-tetras.csv"
# By the kind of a NumPy type.
PARSERS = {"O": str, "i": int, "f": lambda cell: float(cell or "nan"), "b": json.loads}


def command(*arguments):
    done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def command_json(*arguments):
    return json.loads(command(*arguments, "--json"))


def saved(scene, folder):
    path = folder / "scene.ron"
    scene.save(path)
    return path


def assert_is_csv(table, csv):
    """That `table` has the columns, the kinds of values and the very numbers of a CSV file or text."""
    frame = pd.DataFrame(table)
    source = io.StringIO(csv) if isinstance(csv, str) else csv
    written = pd.read_csv(source, dtype=str, keep_default_na=False)
    assert len(frame) > 0
    assert list(frame) == list(written)
    for name, column in table.items():
        cells = [PARSERS[column.dtype.kind](cell) for cell in written[name]]
        np.testing.assert_array_equal(column, np.array(cells, column.dtype), err_msg=name)


def hunt():
    """A flat tank in which a shark soon catches fish of two types, and misses some."""
    ball = shoal.Ball(center=(0, 0, 0), radius=6)
    return shoal.Scene(
        world=shoal.World(dimensions=2, min=(-15, -15, 0), max=(15, 15, 10)),
        fish_types=[
            shoal.FishType("Sardine", count=30, spawn=ball, group="All", variation={"speed": 0.1}),
            shoal.FishType("=Boid, 1", count=20, spawn=ball, group="All", model=shoal.Boids()),
        ],
        objects=[shoal.Shark("Bruce", position=(-9, 0, 0), speed=12, eats=True, catch_pause=0.2, confusion_radius=1)],
    )


def open_water(count=20, dimensions=2, **fields):
    world = shoal.World(dimensions=dimensions, boundary="Open", solid_bodies=False)
    return shoal.Scene(world=world, fish_types=[shoal.FishType("Fish", count=count, **fields)])


def stepped(scene, steps, rule=None):
    sim = shoal.Simulation(scene, rule)
    sim.step(steps)
    return sim

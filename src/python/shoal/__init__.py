"""Schooling fish, with NumPy in and out.

>>> import shoal
>>> scene = shoal.example("reef")
>>> scene["Sardine.orientation_radius"] = 6
>>> sim = shoal.Simulation(scene)
>>> sim.step(10)
>>> sim.positions.shape == (len(sim.ids), 3)
True

`Scene` holds what a `.ron` file says, and `Simulation` runs it, by Shoal's models or by a rule of your own (`Headings`,
`Steering`). `Sweep`, `Evolution`, `Fit` and `compare` are the command line's studies, and `read_tracks` reads real fish.
A `Table` is a dict of arrays, which `pandas.DataFrame` takes as it is.
"""

from . import _native
from ._errors import ShoalError, ShoalWarning, UnknownKeyError
from ._parts import (
    Ball,
    Boids,
    BurstCoast,
    Camera,
    Couzin,
    Current,
    FishType,
    Goal,
    Keyframes,
    Listed,
    Object,
    Part,
    Path,
    Rock,
    Seaweed,
    Shark,
    Stream,
    Wall,
    World,
)
from ._run.recorder import Recorder
from ._run.rules import Headings, Steering
from ._run.simulation import Simulation, Snapshot
from ._run.state import Pairs, State
from ._scene import Scene, example, examples
from ._studies import Comparison, Evolution, Fit, Fitted, Sweep, Winner, compare
from ._tracks import Tracks, example_tracks, read_tracks
from ._values import Table, set_threads

__version__: str = _native.VERSION

__all__ = [
    "Ball",
    "Boids",
    "BurstCoast",
    "Camera",
    "Comparison",
    "Couzin",
    "Current",
    "Evolution",
    "FishType",
    "Fit",
    "Fitted",
    "Goal",
    "Headings",
    "Keyframes",
    "Listed",
    "Object",
    "Pairs",
    "Part",
    "Path",
    "Recorder",
    "Rock",
    "Scene",
    "Seaweed",
    "Shark",
    "ShoalError",
    "ShoalWarning",
    "Simulation",
    "Snapshot",
    "State",
    "Steering",
    "Stream",
    "Sweep",
    "Table",
    "Tracks",
    "UnknownKeyError",
    "Wall",
    "Winner",
    "World",
    "compare",
    "example",
    "example_tracks",
    "examples",
    "read_tracks",
    "set_threads",
]

# Pickles and tracebacks then name `shoal.Scene`, which leaves the private modules free to move.
for _name in set(__all__) - {"Table"}:
    globals()[_name].__module__ = __name__

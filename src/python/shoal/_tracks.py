"""Real fish, as a tracker saw them."""

import csv
import io
import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import ShoalError, warn
from ._values import FilePath, Table, numbers_in, path_of

# A name, and the contents.
File: TypeAlias = tuple[str, bytes]

PICKLE_VERSION: int = 1


@runtime_checkable
class Columns(Protocol):
    """A dict of arrays, or a pandas DataFrame."""

    def items(self) -> Any: ...


class Tracks:
    """A recording of fish, from `read_tracks`. It never changes, and a pickle of it holds its files."""

    def __init__(self, files: list[File], options: dict[str, Any]) -> None:
        self._files = files
        self._options = options
        self._core = _native.Tracks(files, options)

    @property
    def understood(self) -> tuple[str, ...]:
        """How the files were taken, in sentences. Check them once for each new tracker."""
        return tuple(self._core.understood())

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is wrong with the tracks, in sentences."""
        return tuple(self._core.warnings())

    def measure(self) -> dict[str, Any]:
        """What `shoal measure --json` prints: median_speed, polarization, nearest_neighbor, quality and so on."""
        measures: dict[str, Any] = json.loads(self._core.measure())
        return measures

    def metrics(self) -> Table:
        """A row for each frame: frame, t, seen, polarization, rotation, nearest_neighbor and median_speed."""
        return self._core.metrics()

    def trajectory(self) -> Table:
        """A row for each position, after filling and smoothing: frame, t, particle, name, x, y, z, vx, vy, vz.

        `particle` numbers the fish from 0, and `name` is the tracker's id. Velocities beside a gap are NaN.
        """
        return self._core.trajectory()

    def plots(self) -> dict[str, Table]:
        """The numbers of each plot of `shoal measure`, as in `Comparison.plots`."""
        return _native.Comparison.of_tracks(self._core).plots()

    def __getstate__(self) -> dict[str, Any]:
        return {"version": PICKLE_VERSION, "files": self._files, "options": self._options}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > PICKLE_VERSION:
            raise ShoalError("these tracks were pickled by a newer Shoal")
        Tracks.__init__(self, state["files"], state["options"])

    def __repr__(self) -> str:
        return f"<shoal.Tracks of {', '.join(name for name, _ in self._files)}>"


def read_tracks(
    source: FilePath | Sequence[FilePath] | NDArray[Any] | Columns,
    *,
    fps: float | None = None,
    scale: float | None = None,
    unit: str | None = None,
    smooth: float = 0,
    fill: float = 0,
    flip_y: bool = False,
    body_length: float | None = None,
    columns: Mapping[str, str | int | None] | None = None,
    part: str | None = None,
) -> Tracks:
    """Reads a recording as `shoal measure` does, and warns of what is wrong with it.

    Args:
        source: A tracker's file, a list of files or their folder; an array of shape (frames, fish, 2 or 3), with NaN
            where a fish is missing; or a DataFrame or a dict with columns such as frame, id, x and y. The
            named levels of an index count as columns.
        fps: Frames a second, in place of what the files say.
        scale: Multiplies the coordinates.
        unit: The name of the unit of length, after the scale.
        smooth: The seconds of a moving mean.
        fill: Gaps of up to this many seconds are crossed in a straight line.
        flip_y: Mirrors y, which points down in a video and up in Shoal.
        body_length: A fish's length, after the scale.
        columns: Chooses "frame", "time", "id", "x", "y" and "z" by name, or by number from 1. `None` is no such column.
        part: The body part to follow, in place of the center.
    """
    options = {
        "fps": fps,
        "scale": scale,
        "unit": unit,
        "smooth": smooth,
        "fill": fill,
        "flip_y": flip_y,
        "body_length": body_length,
        "columns": [(role, "" if column is None else str(column)) for role, column in (columns or {}).items()],
        "part": part,
    }
    tracks = Tracks(files_of(source), options)
    warn(tracks.warnings)
    return tracks


def example_tracks() -> Tracks:
    """The editor's example recording: five simulated tetras."""
    return Tracks([_native.Tracks.example_file()], {**(read_tracks.__kwdefaults__ or {}), "columns": []})


def files_of(source: FilePath | Sequence[FilePath] | NDArray[Any] | Columns) -> list[File]:
    """Arrays and tables become files too, so that one reader checks them all."""
    if isinstance(source, np.ndarray):
        return [npy_file(source)]
    if isinstance(source, Columns):
        return [csv_file(source)]
    paths = [source] if isinstance(source, (str, os.PathLike)) else list(source)
    if not all(isinstance(path, (str, os.PathLike)) for path in paths):
        raise TypeError("a list of tracks must hold paths; give positions as a NumPy array")
    return _native.Tracks.files_at([path_of(path) for path in paths])


def npy_file(positions: NDArray[Any]) -> File:
    if positions.ndim != 3 or positions.shape[2] not in (2, 3):
        raise ShoalError(f"an array of tracks must have the shape (frames, fish, 2 or 3), not {positions.shape}")
    file = io.BytesIO()
    np.save(file, np.ascontiguousarray(numbers_in(positions, "tracks"), float))
    return "array.npy", file.getvalue()


def csv_file(table: Columns) -> File:
    named = named_columns(table)
    names = [name for name, _ in named]
    columns = [in_seconds(column) for _, column in named]
    if len({column.shape for column in columns}) != 1 or columns[0].ndim != 1:
        raise ShoalError("a table of tracks needs columns of one length")
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(names)
    writer.writerows(zip(*(column.tolist() for column in columns), strict=True))
    return "table.csv", file.getvalue().encode()


def named_columns(table: Columns) -> list[tuple[str, Any]]:
    """Its columns, after the named levels of a DataFrame's index. The column ("x", 3) of a pivot table is "x_3"."""
    columns = [
        ("_".join(map(str, name)) if isinstance(name, tuple) else str(name), column) for name, column in table.items()
    ]
    index: Any = getattr(table, "index", None)
    taken = {name for name, _ in columns}
    levels = [name for name in getattr(index, "names", ()) if name is not None and name not in taken]
    return [(str(name), index.get_level_values(name)) for name in levels] + columns


def in_seconds(column: Any) -> NDArray[Any]:
    """Dates and durations as seconds; anything else as it is."""
    is_date = getattr(getattr(column, "dtype", None), "kind", "") == "M"
    array = np.asarray(column, "datetime64[ns]" if is_date else None)
    if array.dtype.kind == "M" and array.size > 0:
        array = array - np.nanmin(array)
    return array / np.timedelta64(1, "s") if array.dtype.kind == "m" else array

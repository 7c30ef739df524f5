"""A run's trajectory and metrics, kept as it goes."""

from .. import _native
from .._errors import ShoalError
from .._values import Table

# About 3 GB, and as much again for each copy that is read.
MAX_ROWS: int = 50_000_000


class Recorder:
    """The frames of a run since `Simulation.record`. They can be read at any time, also after Ctrl+C.

    It records until `stop`, or until nothing refers to it. After `Simulation.restore` it goes on from there, so a frame
    may then occur twice.
    """

    def __init__(self, run: _native.Simulation, every: int, table_names: list[str]) -> None:
        self._run: _native.Simulation | None = run
        self._every = every
        self._first_step = run.steps()
        self._records = {name: _native.Record(name) for name in table_names}
        self._catch_up()

    @property
    def trajectory(self) -> Table:
        """A row for each living fish and each shark in each frame: frame, t, particle, type, x, y, z, vx, vy, vz."""
        return self._table("trajectory")

    @property
    def metrics(self) -> Table:
        """A row for each fish type and group in each frame, as `Simulation.measures` gives them."""
        return self._table("metrics")

    def stop(self) -> None:
        """Records no more."""
        self._run = None

    def _table(self, name: str) -> Table:
        if name not in self._records:
            raise ShoalError(f"it was started with {name}=False")
        return self._records[name].table()

    def _steps_to_next(self, step: int) -> int:
        return self._every - (step - self._first_step) % self._every

    def _catch_up(self) -> None:
        if self._run is not None and self._steps_to_next(self._run.steps()) == self._every:
            for record in self._records.values():
                record.add(self._run)

    def _refuse_excess(self, steps: int, swimmers: int) -> None:
        if "trajectory" not in self._records:
            return
        rows = self._records["trajectory"].row_count() + steps // self._every * swimmers
        if rows > MAX_ROWS:
            raise ShoalError(
                f"the trajectory could reach {rows} rows, and the limit is {MAX_ROWS}; "
                "record with a larger `every` or with trajectory=False, or stop the recorder"
            )

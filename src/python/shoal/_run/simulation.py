"""A run of a scene."""

import dataclasses
import weakref
from typing import Any, NoReturn

from numpy.typing import ArrayLike

from .. import _native
from .._errors import warn
from .._scene import Scene
from .._values import Indices, Table, Vectors, Whole, expect, vectors_in, whole
from .recorder import Recorder
from .rules import Headings, Rule, Steering
from .state import Pairs, State

STATE_FIELDS: list[str] = [field.name for field in dataclasses.fields(State)]


class Snapshot:
    """One moment of a run, with its scene and its events, for `Simulation.restore`. It lives in memory only."""

    def __init__(self, core: _native.Snapshot, scene: _native.Scene) -> None:
        self._core = core
        self._scene = scene

    def __reduce__(self) -> NoReturn:
        raise TypeError("a snapshot cannot be pickled; pickle the scene, or the run's `state`")


class Simulation:
    """A run of a scene, from step 0. The same scene gives the same bits as the command line, on any number of threads.

    It has its own copy of the scene. Arrays have a row for each living fish, in the order of their ids; `State` describes
    them. To move fish, assign whole arrays: `sim.positions = sim.positions + (1, 0, 0)`.
    """

    __slots__ = ("__weakref__", "_core", "_recorders", "_rule", "_scene")

    def __init__(self, scene: Scene, rule: Headings | Steering | None = None) -> None:
        expect(scene, Scene, "scene")
        self.rule = rule
        warn(scene.warnings)
        self._start(scene._core)

    @property
    def scene(self) -> Scene:
        """The run's scene. Changing or replacing it acts at once on the fish that are swimming, as in the editor.

        Raising a `count` adds that many fish. Lowering it takes living fish only as far as they exceed it.
        """
        return self._scene

    @scene.setter
    def scene(self, scene: Scene) -> None:
        expect(scene, Scene, "scene")
        self._scene._become(scene._core)

    @property
    def rule(self) -> Headings | Steering | None:
        """A rule of your own, which acts in every step. It may be changed between steps."""
        return self._rule

    @rule.setter
    def rule(self, rule: Headings | Steering | None) -> None:
        if rule is not None and not isinstance(rule, Rule):
            raise TypeError("`rule` must say what it returns: shoal.Headings(function) or shoal.Steering(function)")
        self._rule = rule

    def step(self, count: Whole = 1) -> None:
        """Takes `count` steps, without the GIL.

        After Ctrl+C, or an error in the rule, the run stands after a whole step and can go on.
        """
        left = whole(count, "count")
        for recorder in self._recording():
            recorder._refuse_excess(left, self._most_swimmers())
        try:
            while left > 0:
                most = min([left, *(recorder._steps_to_next(self.steps) for recorder in self._recording())])
                left -= self._core.step(most) if self._rule is None else self._step_by(self._rule)
                self._record()
        except BaseException:
            # A signal's handler may have raised between a step and its recording.
            self._record()
            raise

    @property
    def steps(self) -> int:
        """The steps taken so far."""
        return self._core.steps()

    @property
    def time(self) -> float:
        """The seconds that they covered."""
        return self._core.time()

    @property
    def state_hash(self) -> str:
        """A digest of every fish and shark: the string that `shoal run --json` prints."""
        return f"{self._core.state_hash():016x}"

    @property
    def state(self) -> State:
        """All the arrays of this moment at once. It can be pickled."""
        return State(*self._core.state(STATE_FIELDS))

    @property
    def ids(self) -> Indices:
        """Each living fish's id, in rising order."""
        return self._indices_of("ids")

    @property
    def types(self) -> Indices:
        """The index of each fish's type in `scene.type_names`."""
        return self._indices_of("types")

    @property
    def headings(self) -> Vectors:
        """The way that each fish faces, as a unit vector. Assigning `velocities` sets it."""
        return self._vectors_of("headings")

    @property
    def positions(self) -> Vectors:
        """Shape (n, 3). A fish that is put in a solid or outside the world goes to free water nearby."""
        return self._vectors_of("positions")

    @positions.setter
    def positions(self, positions: ArrayLike) -> None:
        self._core.set_swimmers(False, self._checked(positions, "positions"), None)

    @property
    def velocities(self) -> Vectors:
        """Shape (n, 3). Assigning turns the fish; those that swim steadily take their own speed again in the next step."""
        return self._vectors_of("velocities")

    @velocities.setter
    def velocities(self, velocities: ArrayLike) -> None:
        self._core.set_swimmers(False, None, self._checked(velocities, "velocities"))

    @property
    def shark_ids(self) -> Indices:
        """Each shark's id, in the scene's order: the `shark` of `events`."""
        return self._indices_of("shark_ids")

    @property
    def shark_positions(self) -> Vectors:
        """As `positions`, for the sharks."""
        return self._vectors_of("shark_positions")

    @shark_positions.setter
    def shark_positions(self, positions: ArrayLike) -> None:
        self._core.set_swimmers(True, self._checked(positions, "positions"), None)

    @property
    def shark_velocities(self) -> Vectors:
        """As `velocities`, for the sharks."""
        return self._vectors_of("shark_velocities")

    @shark_velocities.setter
    def shark_velocities(self, velocities: ArrayLike) -> None:
        self._core.set_swimmers(True, None, self._checked(velocities, "velocities"))

    def pairs(self, radius: float | None = None) -> Pairs:
        """Who sees whom within `radius`; by default, within the widest radius of each type's model.

        Fish of every type count. A type's `field_of_view` and `nearest` apply, and so do solids that block sight. More
        than 50,000,000 pairs are refused.
        """
        return Pairs(*self._core.pairs(radius))

    def measures(self) -> Table:
        """A row for each fish type and group: frame, t, type, alive, polarization, rotation, nearest_neighbor, groups and
        state."""
        return self._table_of_now("metrics")

    def events(self) -> Table:
        """A row for each strike of a shark so far: frame, t, event ("catch" or "miss"), particle and shark."""
        return self._core.events()

    def traits(self) -> Table:
        """A row for each fish, living or eaten, with its own speed, length, turn rate and radii."""
        return self._table_of_now("traits")

    def record(self, every: Whole = 1, *, trajectory: bool = True, metrics: bool = True) -> Recorder:
        """Starts to record this moment, and then every `every`th step.

        A `step` that could take a trajectory past 50,000,000 rows is refused.
        """
        names = [name for name, is_wanted in (("trajectory", trajectory), ("metrics", metrics)) if is_wanted]
        recorder = Recorder(self._core, whole(every, "every", least=1), names)
        self._recorders.add(recorder)
        return recorder

    def snapshot(self) -> Snapshot:
        """This moment, to come back to. A rule's own state, such as its random generator, is not in it."""
        return Snapshot(self._core.snapshot(), self._scene._core)

    def restore(self, snapshot: Snapshot) -> None:
        """Goes on exactly from `snapshot`, with its scene. It may be of another run, and may be used again."""
        expect(snapshot, Snapshot, "snapshot")
        self._scene._start(snapshot._scene, self._core.apply)
        self._core.restore(snapshot._core)

    def copy(self) -> "Simulation":
        """A run that goes on by itself from this moment, with the same rule and no recorders."""
        twin = Simulation.__new__(Simulation)
        twin.rule = self._rule
        twin._start(_native.Scene())
        twin.restore(self.snapshot())
        return twin

    def __copy__(self) -> "Simulation":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Simulation":
        return self.copy()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a run cannot be pickled; send the scene to the worker, and return arrays, tables or `state`")

    def __repr__(self) -> str:
        return f"<shoal.Simulation of {self._scene.name!r} at step {self.steps}: {len(self.ids)} fish>"

    def _start(self, scene: _native.Scene) -> None:
        self._core = _native.Simulation(scene)
        self._scene = Scene._of(scene, on_change=self._core.apply)
        self._recorders: weakref.WeakSet[Recorder] = weakref.WeakSet()

    def _recording(self) -> list[Recorder]:
        return [recorder for recorder in self._recorders if recorder._run is not None]

    def _record(self) -> None:
        for recorder in self._recording():
            recorder._catch_up()

    def _step_by(self, rule: Rule) -> int:
        given = rule.function(self.state, self.pairs(rule.radius))
        self._core.step_with(self._checked(given, rule.gives), isinstance(rule, Headings), rule.types)
        return 1

    def _indices_of(self, field: str) -> Indices:
        indices: Indices = self._core.state([field])[0]
        return indices

    def _vectors_of(self, field: str) -> Vectors:
        vectors: Vectors = self._core.state([field])[0]
        return vectors

    def _checked(self, values: ArrayLike, name: str) -> Vectors:
        return vectors_in(values, name, may_be_flat=self._scene._fields()["world"]["dimensions"] == "Two")

    def _most_swimmers(self) -> int:
        fields = self._scene._fields()
        fish: int = sum(fish_type["count"] for fish_type in fields["fish_types"])
        return fish + sum("Shark" in placed for placed in fields["objects"])

    def _table_of_now(self, name: str) -> Table:
        record = _native.Record(name)
        record.add(self._core)
        return record.table()

"""The command line's studies: sweeps, evolution, fits and comparisons."""

import json
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from . import _native
from ._errors import warn
from ._scene import Scene
from ._tracks import Tracks
from ._values import MAX_U32, FilePath, Setting, Table, expect, path_of, setting_text, whole

# Called about ten times a second with the share that is done, from 0 to 1.
Progress: TypeAlias = Callable[[float], object] | None

SECONDS_BETWEEN_SAVES: float = 3.0


class Study:
    """A long job. After Ctrl+C it keeps what is finished, and `run` carries on."""

    def __init__(self, study: _native.Study, checkpoint: FilePath | None) -> None:
        self._study = study
        self.checkpoint = checkpoint

    @property
    def checkpoint(self) -> FilePath | None:
        """Its file. One that another program or study has written meanwhile is never replaced: set another, and `run`."""
        return self._path

    @checkpoint.setter
    def checkpoint(self, path: FilePath | None) -> None:
        # Absolute, since the working folder may change between two runs.
        absolute = None if path is None else path_of(path).absolute()
        file = None if absolute is None else _native.Checkpoint(absolute)
        if file is not None:
            file.resume(self._study)
        self._path = absolute
        self._file = file

    @property
    def progress(self) -> float:
        """The share that is done, from 0 to 1."""
        return self._study.progress()

    def _finish(self, progress: Progress) -> None:
        if self._file is not None:
            self._file.resume(self._study)
        # First, so that a file that cannot be written costs no work.
        self._save()
        last_saved = time.monotonic()
        is_done = False
        try:
            while not is_done:
                is_done = self._study.work()
                if progress is not None:
                    progress(self.progress)
                if time.monotonic() - last_saved > SECONDS_BETWEEN_SAVES:
                    self._save()
                    last_saved = time.monotonic()
        finally:
            self._save()

    def _save(self) -> None:
        if self._file is not None:
            self._file.save(self._study)

    def __reduce__(self) -> Any:
        raise TypeError("a study cannot be pickled; make it in the worker, or give it a `checkpoint`")


class Sweep(Study):
    """A scene played at many values of its parameters, on every core, as by `shoal sweep`.

    After Ctrl+C it keeps what is finished, and `run` carries on.

    Args:
        scene: It is copied.
        vary: Each key with its values, or with "FROM:TO:STEP". Several keys make a grid.
        steps: At each value. Measures are means over the last half.
        replicates: Runs of each value, with the scene's seed and those after it.
        ramp: Carries the same fish up through the values of the one key, and down again.
        shard: (K, N) does only part K, from 1, of N.
        checkpoint: The results' CSV file, which is written every few seconds. If it exists, its runs are kept.
    """

    def __init__(
        self,
        scene: Scene,
        vary: Mapping[str, Iterable[Setting] | str],
        *,
        steps: int,
        replicates: int = 1,
        ramp: bool = False,
        shard: tuple[int, int] | str | None = None,
        checkpoint: FilePath | None = None,
    ) -> None:
        expect(scene, Scene, "scene")
        if not isinstance(vary, Mapping):
            raise TypeError('`vary` must be a dict, such as {"Sardine.speed": [2, 3, 4]}')
        self._core = _native.Sweep(
            scene._core,
            [f"{key}={values_text(key, values)}" for key, values in vary.items()],
            ramp,
            whole(steps, "steps", least=1),
            whole(replicates, "replicates", least=1, most=MAX_U32),
            shard if shard is None or isinstance(shard, str) else "/".join(str(number) for number in shard),
        )
        self._scene = scene.copy()
        self._keys_of_choices = [key for key in vary if isinstance(scene[key], str)]
        super().__init__(self._core, checkpoint)
        warn(self._core.warnings())

    def run(self, progress: Progress = None) -> Table:
        """Plays the runs that are left, and gives `results`. `progress` is called with the share that is done."""
        self._finish(progress)
        return self.results()

    def results(self) -> Table:
        """A row for each finished run and fish type, with the columns of `shoal sweep --out`."""
        return self._with_names(self._core.results())

    def summary(self) -> Table:
        """The mean of each quantity with its 95% interval, as `shoal sweep --summary` writes them."""
        return self._with_names(self._core.summary())

    def _with_names(self, table: Table) -> Table:
        """A file has a choice's number, where Python has its name."""
        for key in self._keys_of_choices:
            names = {}
            for number in set(table[key]):
                self._scene[key] = number
                names[number] = self._scene[key]
            table[key] = np.array([names[number] for number in table[key]], object)
        return table


def values_text(key: str, values: Iterable[Setting] | str) -> str:
    if isinstance(values, str):
        return values
    if not isinstance(values, Iterable):
        raise TypeError(f"`{key}` needs a list of values, not {values!r}")
    return ",".join(setting_text(value, key) for value in values)


@dataclass(frozen=True, eq=False)
class Winner:
    """What an `Evolution` has bred. Printing it gives the verdict.

    Attributes:
        scene: The arena, stocked with the winner.
        genes: Its four boids weights.
        verdict: Whether it outlives a control on fresh seeds, in words.
        summary: What `shoal evolve --json` prints.
        history: A row for each generation.
    """

    scene: Scene
    genes: dict[str, float]
    verdict: str
    summary: dict[str, Any] = field(repr=False)
    history: Table = field(repr=False)

    def __str__(self) -> str:
        return self.verdict


class Evolution(Study):
    """Species of boids, bred to outlive a scene's sharks, as by `shoal evolve`.

    After Ctrl+C it keeps the finished generations, and `run` carries on.

    Args:
        scene: It is copied. Its keys `evolution.*` are the settings.
        generations: How many to reach.
        checkpoint: A JSON file, which is written every few seconds. If it exists, the evolution goes on from it.
    """

    def __init__(self, scene: Scene, *, generations: int, checkpoint: FilePath | None = None) -> None:
        expect(scene, Scene, "scene")
        self._generations = whole(generations, "generations", least=1, most=MAX_U32)
        self._core = _native.Evolution(scene._core, self._generations)
        super().__init__(self._core, checkpoint)
        warn(self._core.warnings())

    @property
    def generations(self) -> int:
        """How many to reach. Raise it and `run` again to breed on."""
        return self._generations

    @generations.setter
    def generations(self, generations: int) -> None:
        count = whole(generations, "generations", least=1, most=MAX_U32)
        self._core.end_after(count)
        self._generations = count

    def run(self, progress: Progress = None) -> Winner:
        """Breeds to the last generation, and judges the winner. `progress` is called with the share that is done."""
        self._finish(progress)
        scene, history, summary_json, verdict = self._core.finding()
        summary = json.loads(summary_json)
        return Winner(Scene._of(scene), summary["genes"], verdict, summary, history)

    def history(self) -> Table:
        """A row for each finished generation, with the columns of `history.csv`."""
        return self._core.history()


@dataclass(frozen=True, eq=False)
class Fitted:
    """What a `Fit` has found. Printing it gives the report, which says how far to trust it.

    Attributes:
        scene: It swims as the recording does.
        model: The name of its model.
        distance: From the part of the recording that the search never saw: 0 is the same, and 1 nothing in common.
        parameters: A row for each free key, with the range that fits as well.
        summary: What `shoal fit --json` prints, with the yardsticks and the cautions.
        report: The same in words.
    """

    scene: Scene
    model: str
    distance: float | None
    parameters: Table = field(repr=False)
    summary: dict[str, Any] = field(repr=False)
    report: str = field(repr=False)

    def __str__(self) -> str:
        return self.report


class Fit(Study):
    """The search for a scene that swims as a recording does, as by `shoal fit`.

    After Ctrl+C it keeps the finished runs, and `run` carries on.

    Args:
        tracks: From `read_tracks`.
        scene: Gives the arena, its objects, the model and all that is not free.
        model: "couzin", "boids", "burst-coast" or "best". By default the scene's, or else the best.
        free: The keys to fit, or a dict of them with (low, high) or `None`. By default the model's usual ones.
        effort: Searches this many times as long.
        seed: Of the search.
        checkpoint: A JSON file, which is written every few seconds. If it exists, its runs are not played again, though
            `progress` counts them only once `run` has gone through them.
    """

    def __init__(
        self,
        tracks: Tracks,
        scene: Scene | None = None,
        *,
        model: str | None = None,
        free: str | Iterable[str] | Mapping[str, tuple[float, float] | None] = (),
        effort: float = 1,
        seed: int = 1,
        checkpoint: FilePath | None = None,
    ) -> None:
        expect(tracks, Tracks, "tracks")
        if scene is not None:
            expect(scene, Scene, "scene")
        start = None if scene is None else scene._core
        self._core = _native.Fit(tracks._core, start, model, free_texts(free), effort, whole(seed, "seed"))
        super().__init__(self._core, checkpoint)
        warn(self._core.warnings())

    def run(self, progress: Progress = None) -> Fitted:
        """Searches to the end. `progress` is called with the share that is done."""
        self._finish(progress)
        scene, parameters, summary_json, report = self._core.finding()
        summary = json.loads(summary_json)
        return Fitted(Scene._of(scene), summary["model"], summary["distance"], parameters, summary, report)


def free_texts(free: str | Iterable[str] | Mapping[str, tuple[float, float] | None]) -> list[str]:
    if not isinstance(free, Mapping):
        return [free] if isinstance(free, str) else list(free)
    texts = []
    for key, limits in free.items():
        texts.append(key if limits is None else f"{key}=" + ":".join(setting_text(end, key) for end in limits))
    return texts


@dataclass(frozen=True, eq=False)
class Comparison:
    """A run beside a recording, from `compare`.

    Attributes:
        distance: The mean of the distances, without rotation's: 0 is the same, and 1 nothing in common.
        distances: Between the distributions of each measure.
        plots: The numbers of each plot, by the name that `shoal compare --plot` takes, such as "speed" or "neighbors".
            The columns are plot, source ("recording" or "simulation"), x, y and value.
    """

    distance: float | None
    distances: dict[str, float | None]
    plots: dict[str, Table] = field(repr=False)


def compare(scene: Scene, tracks: Tracks | None = None) -> Comparison:
    """Runs `scene` and measures it as a tracker would, as `shoal compare` does. Without `tracks` there are only plots."""
    expect(scene, Scene, "scene")
    if tracks is not None:
        expect(tracks, Tracks, "tracks")
    comparison = _native.Comparison(scene._core, None if tracks is None else tracks._core)
    while not comparison.work():
        pass
    summary = json.loads(comparison.json())
    warn([*scene.warnings, *summary["warnings"]])
    return Comparison(summary["distance"], summary["distances"] or {}, comparison.plots())

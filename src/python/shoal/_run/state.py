"""What a rule gets to see: the swimmers at one moment, and who sees whom."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._errors import ShoalError
from .._values import Indices, Vectors


@dataclass(frozen=True, eq=False)
class State:
    """Everyone at one moment. Fish have a row each, in the order of their ids, and sharks in the scene's order.

    Vectors are float32 rows of x, y and z, in a 2D scene too. The arrays are read-only copies, which later steps leave
    alone.

    Attributes:
        steps: The steps taken so far.
        time: The seconds that they covered.
        ids: Each living fish's id, the `particle` of a trajectory. It stays the same throughout a run.
        types: The index of each fish's type in `scene.type_names`.
        positions: In the scene's unit; z is up.
        velocities: Per second.
        headings: Unit vectors.
        shark_ids: No fish has any of them.
        shark_positions: As for fish.
        shark_velocities: As for fish.
    """

    steps: int
    time: float
    ids: Indices
    types: Indices
    positions: Vectors
    velocities: Vectors
    headings: Vectors
    shark_ids: Indices
    shark_positions: Vectors
    shark_velocities: Vectors


@dataclass(frozen=True, eq=False)
class Pairs:
    """Who sees whom: the fish in row `i[k]` of the state sees the one in row `j[k]`. Sorted by `i`, and then by `j`.

    Two that see each other are there twice. No fish is paired with itself, or with one at the very same place.

    Attributes:
        i: The rows of the viewers.
        j: The rows of those that they see.
        offsets: From `i` to `j`; in a periodic world, the short way round.
        fish_count: How many rows the state has.
    """

    i: Indices
    j: Indices
    offsets: Vectors
    fish_count: int

    def __len__(self) -> int:
        return len(self.i)

    @cached_property
    def distances(self) -> NDArray[np.float32]:
        """The length of each offset."""
        lengths: NDArray[np.float32] = np.sqrt(np.einsum("ij,ij->i", self.offsets, self.offsets))
        return lengths

    @cached_property
    def counts(self) -> NDArray[np.intp]:
        """How many others each fish sees."""
        return np.bincount(self.i, minlength=self.fish_count)

    def sum(self, values: ArrayLike) -> NDArray[Any]:
        """For each fish, the sum of `values` over its pairs. They have a row for each pair, as `headings[pairs.j]` has."""
        array = np.asarray(values)
        if array.shape[:1] != (len(self),):
            raise ShoalError(f"the values need {len(self)} rows, one for each pair, but have the shape {array.shape}")
        sums = np.zeros((self.fish_count, *array.shape[1:]), np.result_type(array, float))
        has_pairs = self.counts > 0
        firsts = np.cumsum(self.counts) - self.counts
        sums[has_pairs] = np.add.reduceat(array, firsts[has_pairs], dtype=sums.dtype)
        return sums

    def mean(self, values: ArrayLike) -> NDArray[Any]:
        """As `sum`, divided by `counts`. It is zero for a fish that sees nobody."""
        means: NDArray[Any] = (self.sum(values).T / np.maximum(self.counts, 1)).T
        return means

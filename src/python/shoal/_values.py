"""The values that cross to and from the compiled part, and the checks on their types and shapes."""

import numbers
import os
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import ShoalError

Table: TypeAlias = dict[str, NDArray[Any]]
Vectors: TypeAlias = NDArray[np.float32]
Indices: TypeAlias = NDArray[np.int64]
FilePath: TypeAlias = str | os.PathLike[str]
Setting: TypeAlias = float | bool | str | np.number[Any] | np.bool_
Whole: TypeAlias = int | np.integer[Any]

AXES: int = 3
MAX_U32: int = 2**32 - 1
MAX_U64: int = 2**64 - 1
MAX_THREADS: int = 1024
# NumPy's letters for floats, and for signed and unsigned integers.
NUMBER_KINDS: str = "fiu"


def set_threads(count: int | None) -> None:
    """Sets how many threads Shoal works on in this process. No result depends on it.

    With 1, each Python thread does its own work. `None`, as at the start, is `RAYON_NUM_THREADS` if that is set, and else one for each core.
    """
    _native.set_threads(0 if count is None else whole(count, "count", least=1, most=MAX_THREADS))


def whole(value: object, name: str, *, least: int = 0, most: int = MAX_U64) -> int:
    """`value` as an `int`, which `1e4` can be too."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"`{name}` must be a whole number, not {value!r}")
    number: Any = value
    if not least <= number <= most or number % 1 != 0:
        raise ShoalError(f"`{name}` must be a whole number from {least} to {most}, not {value}")
    return int(number)


def setting_text(value: object, key: str) -> str:
    """`value` as `--set` takes it."""
    if isinstance(value, (np.generic, np.ndarray)) and value.ndim == 0:
        # A float32's own text is its shortest; as a Python float, 0.1 would be 0.10000000149.
        value = str(value) if value.dtype.kind == "f" else value.item()
    if isinstance(value, (bool, str)):
        return str(value)
    if isinstance(value, numbers.Real):
        return str(value if isinstance(value, numbers.Integral) else float(value))
    raise TypeError(f"`{key}` takes a number, a bool or the name of a choice, not {value!r}")


def path_of(path: FilePath) -> Path:
    return Path(path).expanduser()


def numbers_in(values: ArrayLike, name: str) -> NDArray[Any]:
    try:
        array = np.asanyarray(values)
    except ValueError as error:
        raise ShoalError(f"{name} must have rows of one length") from error
    if array.dtype.kind not in NUMBER_KINDS:
        given = "None" if values is None else f"{type(values).__name__} of {array.dtype}"
        raise TypeError(f"{name} must be an array of real numbers, not {given}")
    return np.ma.filled(array.astype(float), np.nan) if np.ma.is_masked(array) else np.asarray(array)


def vectors_in(values: ArrayLike, name: str, *, may_be_flat: bool) -> Vectors:
    """`values` as rows of three. The engine checks how many there are, and that they are finite."""
    array = numbers_in(values, name)
    if array.shape == (0,):
        # A list with a row for each of no fish.
        array = array.reshape(0, AXES)
    widths = (2, AXES) if may_be_flat else (AXES,)
    if array.ndim != 2 or array.shape[1] not in widths:
        wanted = " or ".join(f"(n, {width})" for width in widths)
        raise ShoalError(f"{name} must have the shape {wanted}, not {array.shape}")
    rows = np.zeros((len(array), AXES), np.float32)
    # What overflows is infinite, and is refused as that.
    with np.errstate(over="ignore"):
        rows[:, : array.shape[1]] = array
    return rows


def expect(value: object, kind: type, name: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"`{name}` must be a shoal.{kind.__name__}, not {type(value).__name__}")

"""Exceptions and warnings. A file that cannot be read or written raises `OSError`, as usual."""

import sys
import warnings
from collections.abc import Iterable
from types import FrameType


class ShoalError(ValueError):
    """A value, an array or a file's contents that Shoal refuses. What it was given to is as it was."""


class UnknownKeyError(ShoalError, KeyError):
    """A key or a name that the scene does not have."""

    def __str__(self) -> str:
        # `KeyError` would put the message in quotes, and escape its line ends.
        return ValueError.__str__(self)


class ShoalWarning(UserWarning):
    """Something that is valid, but hardly meant."""


def warn(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, ShoalWarning, stacklevel=frames_in_package())


def frames_in_package() -> int:
    """How deep this call is within Shoal. As `warn`'s stack level, that points at the user's line."""
    depth = 0
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("shoal._"):
        frame = frame.f_back
        depth += 1
    return depth

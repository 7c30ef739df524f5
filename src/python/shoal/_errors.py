"""Exceptions and warnings. A file that cannot be read or written raises `OSError`, as usual."""

import warnings
from collections.abc import Iterable

# From `warn`, past the public function that called it.
CALLER_OF_CALLER: int = 3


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
        warnings.warn(message, ShoalWarning, stacklevel=CALLER_OF_CALLER)

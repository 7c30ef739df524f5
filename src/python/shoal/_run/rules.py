"""Rules of one's own."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from numpy.typing import ArrayLike

from .state import Pairs, State


class Rule:
    """What `Headings` and `Steering` have in common."""

    gives: ClassVar[str]

    def __init__(
        self,
        function: Callable[[State, Pairs], ArrayLike],
        *,
        radius: float | None = None,
        types: str | Iterable[str] | None = None,
    ) -> None:
        """
        Args:
            function: Called before each step. It returns a vector for each row of the state: shape (n, 3), or (n, 2)
                in a 2D scene.
            radius: How far fish see, for the pairs; see `Simulation.pairs`. 0 spares the search.
            types: The names of the fish types that obey it; by default all. The others' rows do nothing, but must be
                numbers too.
        """
        if not callable(function):
            raise TypeError(f"a rule needs a function of the state and the pairs, not {function!r}")
        self.function = function
        self.radius = radius
        names = [types] if isinstance(types, str) else types
        self.types = None if names is None else list(names)


class Headings(Rule):
    """A rule that says where each fish wants to head, in place of its type's model and noise.

    Only a vector's direction counts, from a length of 1e-12 to 1e9, and a shorter one holds the course. Speed, leveling,
    guides, flight from sharks, obstacles, the turn limit and containment stay Shoal's.

    Fish that burst and coast heed it in the steps in which they kick.
    """

    gives = "headings"


class Steering(Rule):
    """A rule that adds a term to the direction that each fish's model wishes for.

    That wish has length 1, so a term of length 1 counts as much as the whole model, and zero changes nothing. All else
    stays Shoal's, as with `Headings`.
    """

    gives = "steering terms"

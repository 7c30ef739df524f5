"""The parts of a scene, under the names that its file has for them.

They know none of the fields: a scene checks those when it takes a part, so each is described in one place.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from ._errors import ShoalError
from ._values import vectors_in

if TYPE_CHECKING:
    from typing_extensions import Self

DIMENSIONS: dict[object, str] = {2: "Two", 3: "Three"}
DEFAULT_HEADING: tuple[float, float, float] = (1.0, 0.0, 0.0)


class Part(Mapping[str, Any]):
    """Fields of a scene file, to read as `part.speed` or `part["speed"]`. Those that are left out take their defaults.

    A part never changes. `replace` gives a changed copy, and `Scene.update` changes the scene's own.
    """

    _fields: dict[str, Any]

    def __init__(self, **fields: Any) -> None:
        self.__dict__["_fields"] = fields

    def replace(self, **fields: Any) -> "Self":
        """A copy with `fields` in place of its own."""
        return type(self)(**{**self._fields, **fields})

    def __getitem__(self, name: str) -> Any:
        return self._fields[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __getattr__(self, name: str) -> Any:
        # Unpickling asks before `_fields` is there.
        fields = self.__dict__.get("_fields", {})
        if name not in fields:
            raise AttributeError(f"this {type(self).__name__} has no field `{name}`; it has {', '.join(fields)}")
        return fields[name]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a part never changes; use scene[key] = value, scene.update() or .replace({name}=...)")

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._fields]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and to_json(self) == to_json(other)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields.items())
        return f"{type(self).__name__}({fields})"

    def _contents(self) -> Any:
        return {name: to_json(value, name) for name, value in self._fields.items()}


class World(Part):
    """The water: `dimensions` (2 or 3), the corners `min` and `max`, `boundary` ("Tank", "Periodic", "Open" or "Ocean"),
    `shape` ("Box" or "Round"), `unit` and `solid_bodies`."""


class FishType(Part):
    """A species: `count`, `length`, `speed`, `turn_rate`, `field_of_view`, `noise`, `color` and so on.

    `model` is a `Couzin`, `Boids` or `BurstCoast`, and `spawn` is "Anywhere", a `Ball`, a `Stream` or `Listed`.
    `variation` and `looks` are dicts.
    """

    def __init__(self, name: str = "Fish", **fields: Any) -> None:
        super().__init__(name=name, **fields)


class Keyframes(Part):
    """The values of one `key` over time. `at` has (seconds, value) pairs, and `ease` is "Smooth", "Linear" or "Step"."""

    def __init__(self, key: str, at: Iterable[Iterable[float]], ease: str = "Smooth") -> None:
        super().__init__(key=key, at=at if isinstance(at, np.ndarray) else tuple(at), ease=ease)


class Couzin(Part):
    """The zonal model: `repulsion_radius`, `orientation_radius` and `attraction_radius`."""


class Boids(Part):
    """Reynolds' model: `view_radius`, `separation_radius`, and the weights `alignment`, `cohesion`, `separation` and
    `shark_avoidance`, from 0 to 100."""


class BurstCoast(Part):
    """Fish that kick and glide: `kick_speed`, `kick_interval`, `attraction`, `alignment` and so on."""


class Ball(Part):
    """Fish that start together: `center`, `radius` and, if they are to share one, `heading`."""


class Stream(Part):
    """Fish that set off one after another: `center`, `radius`, `heading` and `rate`, in fish a second."""


class Listed(Part):
    """Fish that start exactly at `positions`, facing along `headings` or else along x. Both have 2 or 3 columns.

    The type's `count` still says how many fish there are.
    """

    def __init__(self, positions: ArrayLike, headings: ArrayLike | None = None) -> None:
        places = vectors_in(positions, "positions", may_be_flat=True)
        given = np.tile(DEFAULT_HEADING, (len(places), 1)) if headings is None else headings
        ways = vectors_in(given, "headings", may_be_flat=True)
        if len(ways) != len(places):
            raise ShoalError(f"there are {len(places)} positions, but {len(ways)} headings")
        places.flags.writeable = False
        ways.flags.writeable = False
        super().__init__(positions=places, headings=ways)

    def _contents(self) -> Any:
        poses = zip(to_json(self.positions, "positions"), to_json(self.headings, "headings"), strict=True)
        return [{"position": position, "heading": heading} for position, heading in poses]


class Object(Part):
    """What is placed in a scene. Each has a `position`; without a `name`, the scene names it after its kind."""

    def __init__(self, name: str = "", **fields: Any) -> None:
        super().__init__(name=name, **fields)


class Rock(Object):
    """A solid of radius 1: `position`, `rotation`, `scale`, `template` and `blocks_sight`."""


class Wall(Object):
    """A solid box, whose `scale` is its length, thickness and height: also `position`, `rotation` and `blocks_sight`."""


class Seaweed(Object):
    """Scenery, which fish swim through: `position`, `rotation`, `scale` and `template`."""


class Shark(Object):
    """A predator: `position`, `rotation`, `speed`, `sight`, `hunts`, `eats`, `target` and so on."""


class Goal(Object):
    """A place that draws fish or repels them: `position`, `strength`, `radius`, `swirl`, `reach` and `types`."""


class Path(Object):
    """A curve that fish follow: `points`, `closed`, `radius`, `strength` and `types`."""


class Current(Object):
    """A box of moving water: `position`, `rotation`, `scale`, `speed`, `strength`, `rheotaxis` and `types`."""


class Camera(Object):
    """A view for `shoal render`: `position`, `target`, `follow` and `field_of_view`."""


# Those that a file writes with their name before the bracket.
KIND_CLASSES: list[type[Part]] = [Couzin, Boids, BurstCoast, Ball, Stream, Listed, *Object.__subclasses__()]
KINDS: dict[str, type[Part]] = {kind.__name__: kind for kind in KIND_CLASSES}
PARTS_BY_FIELD: dict[str, type[Part]] = {"world": World, "fish_types": FishType, "keyframes": Keyframes}


def to_json(value: object, field: str = "") -> Any:
    """`value` as the plain data that the engine reads. `field` is where it stands."""
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if field == "objects" and isinstance(value, FishType) or field == "fish_types" and isinstance(value, Object):
        raise TypeError(f"`{field}` cannot hold a {type(value).__name__}")
    if isinstance(value, Part):
        kind = next((name for name, kind in KINDS.items() if isinstance(value, kind)), None)
        return {kind: value._contents()} if kind else value._contents()
    if isinstance(value, Mapping):
        return {str(name): to_json(item, str(name)) for name, item in value.items()}
    if isinstance(value, str):
        # The name of a model stands for its defaults.
        return {value: {}} if field == "model" else value
    if isinstance(value, (int, float)):
        if isinstance(value, float) and not math.isfinite(value):
            raise ShoalError(f"`{field}` must be finite, not {value}")
        if field == "dimensions" and value not in DIMENSIONS:
            raise ShoalError(f"`dimensions` must be 2 or 3, not {value}")
        return DIMENSIONS[value] if field == "dimensions" else value
    if isinstance(value, Iterable):
        return [to_json(item, field) for item in value]
    raise TypeError(f"`{field}` cannot be {value!r}")


def from_json(value: Any, field: str) -> Any:
    """The reverse, with tuples for lists so that nothing seems to change the scene."""
    if isinstance(value, list):
        return tuple(from_json(item, field) for item in value)
    if field == "dimensions":
        return next(number for number, word in DIMENSIONS.items() if word == value)
    if not isinstance(value, dict):
        return value
    part = PARTS_BY_FIELD.get(field, Part)
    if len(value) == 1 and (kind := next(iter(value))) in KINDS:
        part = KINDS[kind]
        value = value[kind]
    if part is Listed:
        positions, headings = (np.reshape([pose[name] for pose in value], (-1, 3)) for name in ("position", "heading"))
        return Listed(positions, headings)
    return part(**{name: from_json(item, name) for name, item in value.items()})

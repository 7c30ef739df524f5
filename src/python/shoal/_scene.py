"""A scene."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar, overload

from . import _native
from ._errors import UnknownKeyError, warn
from ._parts import FishType, Keyframes, Object, Part, World, from_json, to_json
from ._values import FilePath, Table, Whole, path_of, setting_text, whole

Value = TypeVar("Value")
Given = TypeVar("Given")

# A scene's own fields that are no parameters, but that `scene[...]` takes all the same.
PLAIN_FIELDS: tuple[str, ...] = ("name", "notes", "seed", "duration", "loops")
# What a file leaves out while it has these values.
UNWRITTEN: dict[str, Any] = {"duration": 0.0, "loops": False, "keyframes": []}


class Field(Generic[Value, Given]):
    """One of a scene's own fields, as an attribute."""

    def __init__(self, doc: str) -> None:
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, scene: None, owner: type) -> "Field[Value, Given]": ...
    @overload
    def __get__(self, scene: "Scene", owner: type) -> Value: ...
    def __get__(self, scene: "Scene | None", owner: type) -> Any:
        return self if scene is None else from_json(scene._fields()[self._name], self._name)

    def __set__(self, scene: "Scene", value: Given) -> None:
        scene._set_fields({self._name: value})


class Scene:
    """All that a `.ron` file says: the water, fish types, objects and keyframes. It is always valid.

    Build one with the file's own words, or use `Scene.load` or `shoal.example`:

    >>> import shoal
    >>> scene = shoal.Scene(
    ...     seed=7,
    ...     world=shoal.World(dimensions=2, boundary="Periodic"),
    ...     fish_types=[shoal.FishType("Tetra", count=40, model=shoal.Boids(cohesion=30))],
    ... )
    >>> scene["Tetra.speed"] = 4
    >>> scene["Tetra.cohesion"]
    30.0

    `scene[key]` reads and changes a parameter by the key that `shoal run --set` takes; `parameters` lists them. It takes
    other fields too: "Tetra.color", "Bruce.position", "world.boundary". Setting a value drops its keyframes, and reading
    one ignores them. A change that is refused raises `ShoalError`, and changes nothing.

    Scenes are equal if their fields are. They can be copied and pickled, and a pickle opens in later versions too.
    """

    __slots__ = ("_core", "_known_fields", "_on_change", "_set_keys")

    name = Field[str, str]("Its title.")
    notes = Field[str, str]("Any text.")
    seed = Field[int, Whole]("Decides where fish start, and all of a run's noise.")
    time_step = Field[float, float]("The seconds that one step covers.")
    duration = Field[float, float]("The seconds of the shot, for the editor and for films; 0 is for ever.")
    loops = Field[bool, bool]("Whether the editor plays the shot again.")
    world = Field[World, Mapping[str, Any]](
        'The water. To change part of it: `scene.world = scene.world.replace(boundary="Open")`.'
    )
    fish_types = Field[tuple[FishType, ...], Iterable[Mapping[str, Any]]]("The species, in order.")
    objects = Field[tuple[Object, ...], Iterable[Object]]("The rocks, sharks and so on, in order.")
    keyframes = Field[tuple[Keyframes, ...], Iterable[Keyframes]]("The values that change over time.")
    evolution = Field[Part, Mapping[str, Any]]("The settings of an `Evolution`, which are also the keys `evolution.*`.")

    def __init__(
        self,
        *,
        name: str | None = None,
        notes: str | None = None,
        seed: Whole | None = None,
        time_step: float | None = None,
        duration: float | None = None,
        loops: bool | None = None,
        world: Mapping[str, Any] | None = None,
        fish_types: Iterable[Mapping[str, Any]] = (),
        objects: Iterable[Object] = (),
        keyframes: Iterable[Keyframes] = (),
        evolution: Mapping[str, Any] | None = None,
    ) -> None:
        fields = {
            "name": name,
            "notes": notes,
            "seed": seed,
            "time_step": time_step,
            "duration": duration,
            "loops": loops,
            "world": world,
            "fish_types": fish_types,
            "objects": objects,
            "keyframes": keyframes,
            "evolution": evolution,
        }
        self._start(_native.Scene())
        self._set_fields({field: value for field, value in fields.items() if value is not None})

    @staticmethod
    def load(path: FilePath) -> "Scene":
        """Reads a `.ron` file of any version."""
        return Scene._of(_native.Scene.load(path_of(path)))

    @staticmethod
    def from_ron(text: str | bytes) -> "Scene":
        """Reads the contents of a `.ron` file."""
        return Scene._of(_native.Scene.from_ron(text.encode() if isinstance(text, str) else text))

    @staticmethod
    def from_link(link: str) -> "Scene":
        """Reads a link, such as the editor's File > Copy link makes."""
        return Scene._of(_native.Scene.from_link(link))

    def save(self, path: FilePath) -> None:
        """Writes a `.ron` file, or leaves the old one whole. Comments above the scene are kept.

        An old file that has other comments, or is no scene, is kept as `NAME.ron.bak` (then `NAME.ron.2.bak` and so on),
        with a warning.
        """
        backup = self._core.save(path_of(path))
        if backup is not None:
            warn([f"{path} held comments or more that this scene lacks, so it is kept as {backup}"])

    def to_ron(self) -> str:
        """The text that `save` writes."""
        return self._core.to_ron()

    def link(self, address: str = "") -> str:
        """A link that holds the whole scene. `address` is that of your hosted web editor.

        Without one it still opens in the editor's File > Open link, and with `shoal 'LINK'`.
        """
        return self._core.to_link(address)

    def copy(self) -> "Scene":
        """A scene that can be changed by itself."""
        twin = Scene._of(self._core)
        twin._set_keys = self._set_keys
        return twin

    @property
    def type_names(self) -> tuple[str, ...]:
        """The names of the fish types, which `Simulation.types` has the indices of."""
        return tuple(self._core.type_names())

    @property
    def warnings(self) -> tuple[str, ...]:
        """What is valid but hardly meant, such as fish that start outside the tank, or a key that was set and does nothing."""
        of_keys = (self._core.idle_warning(key) for key in self._set_keys)
        return (*self._core.warnings(), *filter(None, of_keys))

    def parameters(self) -> Table:
        """A row for each key but shapes and coordinates, with its value, unit, limits and meaning."""
        return self._core.parameters()

    def add(self, *parts: FishType | Object) -> list[str]:
        """Adds fish types and objects, and gives their names in the same order."""
        for part in parts:
            if not isinstance(part, (FishType, Object)):
                raise TypeError(f"a scene adds a shoal.FishType or an object such as shoal.Rock, not {part!r}")
        fish_types = [part for part in parts if isinstance(part, FishType)]
        objects = [part for part in parts if isinstance(part, Object)]
        core, names = self._core.with_parts(json_text({"fish_types": fish_types, "objects": objects}))
        self._become(core)
        object_names = iter(names[len(fish_types) :])
        return [part.name if isinstance(part, FishType) else next(object_names) for part in parts]

    def update(self, part_name: str, /, **fields: Any) -> None:
        """Replaces fields of a fish type or an object, also those that no key reaches: `color`, `model`, `spawn`, `name`.

        Each field is replaced whole, and loses its keyframes. Keyframes, guides and cameras follow a new name.
        """
        self._become(self._core.with_part_fields(part_name, json_text(fields)))

    def remove(self, name: str) -> None:
        """Removes a fish type or an object, with its keyframes."""
        self._become(self._core.without(name))

    def __getitem__(self, key: str) -> Any:
        place = self._place_of_field(key)
        if place is None:
            return self._core.get(key)
        owner, field = place
        return getattr(owner, field)

    def __setitem__(self, key: str, value: Any) -> None:
        place = self._place_of_field(key)
        if place is None:
            self._become(self._core.with_setting(key, setting_text(value, key)), key)
            return
        owner, field = place
        if isinstance(owner, Scene):
            setattr(self, field, value)
        elif isinstance(owner, World):
            self.world = owner.replace(**{field: value})
        else:
            self.update(owner.name, **{field: value})

    def __contains__(self, key: str) -> bool:
        try:
            self[key]
        except UnknownKeyError:
            return False
        return True

    # Python would otherwise iterate by asking for scene[0].
    __iter__ = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scene) and self._core == other._core

    def __copy__(self) -> "Scene":
        return self.copy()

    def __getstate__(self) -> str:
        return self.to_ron()

    def __setstate__(self, text: str) -> None:
        self._start(_native.Scene.from_ron(text.encode()))

    def __repr__(self) -> str:
        fields = self._fields()
        schools = ", ".join(f"{fish_type['count']} {fish_type['name']}" for fish_type in fields["fish_types"])
        return f"<shoal.Scene {fields['name']!r}: {schools or 'no fish'}; objects: {len(fields['objects'])}>"

    @staticmethod
    def _of(core: _native.Scene, on_change: Callable[[_native.Scene], None] | None = None) -> "Scene":
        scene = Scene.__new__(Scene)
        scene._start(core, on_change)
        return scene

    def _start(self, core: _native.Scene, on_change: Callable[[_native.Scene], None] | None = None) -> None:
        self._core = core
        self._on_change = on_change
        self._known_fields: dict[str, Any] | None = None
        self._set_keys: tuple[str, ...] = ()

    def _become(self, core: _native.Scene, set_key: str | None = None) -> None:
        known_warnings = self.warnings if self._on_change else ()
        self._core = core
        self._known_fields = None
        if set_key is not None and set_key not in self._set_keys:
            self._set_keys += (set_key,)
        if self._on_change is not None:
            self._on_change(core)
            warn(warning for warning in self.warnings if warning not in known_warnings)

    def _place_of_field(self, key: str) -> "tuple[Scene | Part, str] | None":
        """What has the field that `key` names, if that is no parameter."""
        if key in PLAIN_FIELDS:
            return self, key
        try:
            self._core.get(key)
        except UnknownKeyError:
            name, _, field = key.rpartition(".")
            owners: list[Part] = [part for part in (*self.fish_types, *self.objects) if part.name == name]
            if name == "world":
                owners.append(self.world)
            return next(((owner, field) for owner in owners if field in owner), None)
        return None

    def _fields(self) -> dict[str, Any]:
        if self._known_fields is None:
            self._known_fields = {**UNWRITTEN, **json.loads(self._core.to_json())}
        return self._known_fields

    def _set_fields(self, fields: dict[str, Any]) -> None:
        if "seed" in fields:
            fields["seed"] = whole(fields["seed"], "seed")
        self._become(self._core.with_fields(json_text(fields)))


def json_text(fields: Mapping[str, Any]) -> str:
    return json.dumps(to_json(fields))


def example(name: str) -> Scene:
    """One of the editor's examples, such as "reef". `examples` lists them."""
    return Scene._of(_native.Scene.example(name))


def examples() -> list[str]:
    """The names that `example` takes."""
    return _native.Scene.example_names()

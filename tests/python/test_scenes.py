import copy
import pickle
import re

import numpy as np
import pandas as pd
import pytest
from support import ROOT, command, hunt, stepped

import shoal

FIXTURES = ROOT / "tests" / "fixtures"
FIELDS = [
    "name",
    "notes",
    "seed",
    "time_step",
    "duration",
    "loops",
    "world",
    "fish_types",
    "objects",
    "keyframes",
    "evolution",
]


def test_the_examples_are_the_scenes_folder():
    assert sorted(shoal.examples()) == sorted(path.stem for path in (ROOT / "scenes").glob("*.ron"))
    assert shoal.example("reef") == shoal.Scene.load(ROOT / "scenes" / "reef.ron")


def test_keywords_mean_what_the_files_words_do():
    built = shoal.Scene(
        name="Bay",
        seed=2**64 - 1,
        world=shoal.World(dimensions=2, boundary="Periodic", min=np.zeros(3), max=[50, 50, 1]),
        fish_types=[
            shoal.FishType("A", count=np.int64(3), model=shoal.Boids(cohesion=30), variation={"speed": 0.1}),
            {"name": "B", "count": 1, "model": "BurstCoast", "spawn": shoal.Listed([[1, 2]], [[0, 1]])},
        ],
        objects=[shoal.Rock(position=(20, 5, 0)), shoal.Shark("Bruce", eats=True, target="Isolated")],
        keyframes=[shoal.Keyframes("Bruce.hunts", [(0, False), (8, True)])],
    )
    assert built == shoal.Scene.from_ron("""Scene(
        version: 2, name: "Bay", seed: 18446744073709551615,
        world: (dimensions: Two, boundary: Periodic, min: (0, 0, 0), max: (50, 50, 1)),
        fish_types: [
            (name: "A", count: 3, model: Boids(cohesion: 30), variation: (speed: 0.1)),
            (name: "B", count: 1, model: BurstCoast(), spawn: Listed([(position: (1, 2, 0), heading: (0, 1, 0))])),
        ],
        objects: [Rock(position: (20, 5, 0)), Shark(name: "Bruce", eats: true, target: Isolated)],
        keyframes: [(key: "Bruce.hunts", at: [(0, false), (8, true)])],
    )""")


@pytest.mark.parametrize(
    "path",
    [*sorted((ROOT / "scenes").glob("*.ron")), *sorted(FIXTURES.glob("v*/every-field.ron"))],
    ids=lambda p: p.stem,
)
def test_a_scene_is_rebuilt_from_its_own_fields(path):
    scene = shoal.Scene.load(path)
    assert shoal.Scene(**{field: getattr(scene, field) for field in FIELDS}) == scene
    assert eval(repr(scene.objects), vars(shoal)) == scene.objects


@pytest.mark.parametrize("fields", [{"objects": [{"?": {}}]}, {"fish_types": [{"model": "?"}]}])
def test_every_kind_and_model_has_a_class(fields):
    with pytest.raises(shoal.ShoalError) as refusal:
        shoal.Scene(**fields)
    assert set(str(refusal.value).split("Valid here: ")[1].split(", ")) <= set(shoal.__all__)


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("Sardine.speed", np.float32(0.1), 0.1),
        ("Sardine.count", 1e2, 100),
        ("Bruce.eats", np.False_, False),
        ("Bruce.target", "center", "Center"),
        ("Bruce.position.x", 2, 2.0),
        ("seed", np.uint8(9), 9),
        ("Sardine.color", "#ff0000", "#ff0000"),
        ("Bruce.position", np.array([1, 2, 0]), (1, 2, 0)),
        ("world.dimensions", 3, 3),
        ("world.boundary", "Open", "Open"),
    ],
)
def test_a_key_reads_back_with_its_type(key, value, expected):
    scene = hunt()
    scene[key] = value
    assert (scene[key], type(scene[key])) == (expected, type(expected))


def test_the_table_of_parameters_has_keys_and_their_values():
    scene = hunt()
    table = pd.DataFrame(scene.parameters()).set_index("key")
    assert table.loc["Bruce.speed", ["value", "unit", "low", "high"]].tolist() == [12, "u/s", 0, 1e6]
    assert all(key in scene for key in table.index)
    assert "Bruce.sped" not in scene


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        (lambda s: s.__setitem__("Sardine.sped", 1), KeyError, "did you mean `Sardine.speed`"),
        (lambda s: s.__setitem__("Sardine.speed", -1), ValueError, "from 0 to 1000000, not -1"),
        (lambda s: s.__setitem__("Sardine.speed", np.nan), ValueError, "not NaN"),
        (lambda s: s.__setitem__("Sardine.speed", 10**400), ValueError, "not inf"),
        (lambda s: s.__setitem__("Sardine.speed", [1]), TypeError, "takes a number"),
        (lambda s: s.__setitem__("Sardine.count", 2_000_000), ValueError, "2000000"),
        (lambda s: setattr(s, "seed", -1), ValueError, "`seed` must be a whole number"),
        (lambda s: setattr(s, "sead", 1), AttributeError, "sead"),
        (lambda s: setattr(s.world, "boundary", "Open"), AttributeError, "replace"),
        (lambda s: setattr(s, "world", {"boundary": "open"}), ValueError, "Did you mean `Open`"),
        (lambda s: s.add(shoal.Rock(), shoal.Rock("Bruce")), ValueError, '"Bruce" is taken'),
        (lambda s: s.add(shoal.Rock(positon=(0, 0, 0))), ValueError, "Did you mean `position`"),
        (lambda s: s.add(shoal.Rock(position=(0, 0))), ValueError, "position`: invalid length 2"),
        (lambda s: s.add(shoal.Rock(position=(0, np.inf, 0))), ValueError, "`position` must be finite"),
        (lambda s: s.add(shoal.Rock(scale=(1e300, 1, 1))), ValueError, "scale` must be from"),
        (lambda s: s.add(shoal.Goal(types=["Tuna"])), ValueError, "Tuna"),
        (lambda s: s.add(shoal.Boids()), TypeError, "shoal.FishType"),
        (lambda s: s.update("Bruse", speed=1), KeyError, "Did you mean `Bruce`"),
        (lambda s: s.update("Sardine", color="red"), ValueError, "color"),
        (lambda s: s.update("Sardine", speed=None), TypeError, "`speed` cannot be None"),
        (lambda s: s.remove("Nobody"), KeyError, "Nobody"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(change, error, words):
    scene = hunt()
    with pytest.raises(error, match=re.escape(words)):
        change(scene)
    assert scene == hunt()


def test_parts_are_added_and_named_in_their_order():
    scene = hunt()
    assert scene.add(shoal.Rock(), shoal.FishType("Tetra"), shoal.Rock()) == ["Rock 1", "Tetra", "Rock 2"]
    assert scene.type_names == ("Sardine", "=Boid, 1", "Tetra")


def test_references_follow_a_new_name_and_go_with_their_part():
    scene = hunt()
    scene.add(shoal.Goal("Food", types=["Sardine"]), shoal.Rock(), shoal.Rock())
    scene.keyframes = [shoal.Keyframes(key, [(0, 1)]) for key in ("Sardine.speed", "Rock 1.position.x")]
    scene.update("Sardine", name="Herring", color="#102030")
    scene.remove("Rock 1")
    assert [track.key for track in scene.keyframes] == ["Herring.speed"]
    assert scene.objects[1].types == ("Herring",)
    assert (scene.fish_types[0].color, scene.fish_types[0].count) == ("#102030", 30)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, shoal.Scene.copy, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_copy_is_equal_and_apart(clone):
    scene = hunt()
    twin = clone(scene)
    assert stepped(twin, 10).state_hash == stepped(scene, 10).state_hash
    twin["Bruce.speed"] = 1
    assert scene == hunt()


def test_frozen_pickles_open():
    scene, tracks, rock = pickle.loads((FIXTURES / "v1" / "python.pickle").read_bytes())
    assert (scene.name, scene.seed, scene["Tetra.count"], scene["Tetra.cohesion"]) == ("Frozen", 7, 12, 30)
    assert tracks.trajectory()["x"].tolist() == [0, 2, 4]
    assert tracks.measure()["frames_per_second"] == 10
    assert rock == shoal.Rock(position=(1, 2, 3))


def test_pickles_name_no_private_module():
    assert b"shoal._" not in pickle.dumps([hunt(), hunt().objects, shoal.example_tracks(), stepped(hunt(), 0).state])


def test_a_link_holds_the_scene():
    link = hunt().link("https://example.org/shoal/#3d")
    assert link.startswith("https://example.org/shoal/#s1.")
    assert shoal.Scene.from_link(link) == hunt()
    with pytest.raises(shoal.ShoalError, match="cut off"):
        shoal.Scene.from_link(link[:-20])
    assert shoal.Scene.from_link("#3d") == shoal.example("reef")


def test_a_save_keeps_the_comments_above_and_backs_up_any_others(tmp_path):
    path = tmp_path / "bay.ron"
    original = "// Mine\nScene(version: 1, /* why */ seed: 3)"
    path.write_text(original, encoding="utf-16")
    scene = pickle.loads(pickle.dumps(shoal.Scene.load(path)))
    with pytest.warns(shoal.ShoalWarning, match="bay.ron.bak"):
        scene.save(path)
    scene.save(str(path))
    assert path.read_text().startswith("// Mine\nScene(")
    assert (tmp_path / "bay.ron.bak").read_text(encoding="utf-16") == original
    assert len(list(tmp_path.iterdir())) == 2
    command("check", path)


def test_a_save_backs_up_what_is_no_scene(tmp_path):
    (tmp_path / "results.csv").write_text("a,b")
    with pytest.warns(shoal.ShoalWarning, match="results.csv.bak"):
        hunt().save(tmp_path / "results.csv")
    assert (tmp_path / "results.csv.bak").read_text() == "a,b"


def test_a_new_value_is_not_hidden_by_keyframes():
    scene = hunt()
    keys = [
        "Sardine.speed",
        "Sardine.noise",
        "Sardine.orientation_radius",
        "Bruce.position.y",
        "time_step",
        "shark.sight",
    ]
    scene.keyframes = [shoal.Keyframes(key, [(0, 1)]) for key in keys]
    scene.update("Sardine", name="Herring", speed=3, model=shoal.Couzin(orientation_radius=2))
    scene["Bruce.position"] = (1, 0, 0)
    scene.time_step = 0.5
    scene["world.boundary"] = "Open"
    assert [track.key for track in scene.keyframes] == ["Herring.noise", "shark.sight"]
    with pytest.raises(shoal.ShoalError, match="follows the keyframes of `shark.sight`"):
        scene.update("Bruce", sight=9)


def test_files_fail_as_they_do_in_python(tmp_path):
    with pytest.raises(FileNotFoundError, match="none.ron"):
        shoal.Scene.load(tmp_path / "none.ron")
    with pytest.raises(FileNotFoundError, match="cannot write"):
        hunt().save(tmp_path / "no folder" / "scene.ron")
    (tmp_path / "bad.ron").write_text("Scene(version: 2,\n sead: 1)")
    with pytest.raises(shoal.ShoalError, match=r"bad.ron:2:2: unknown field `sead`"):
        shoal.Scene.load(tmp_path / "bad.ron")

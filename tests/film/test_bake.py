"""Bakes, as the Khronos validator and USD's own library judge them. Node must find `gltf-validator`."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from string import Template

from pxr import Gf, Usd, UsdGeom, UsdValidation

VALIDATE = """
const bytes = new Uint8Array(require("fs").readFileSync(process.argv[1]));
require("gltf-validator").validateBytes(bytes).then((report) => console.log(JSON.stringify(report.issues)));
"""
WORST_HARMLESS_SEVERITY = 2

ODD_NAMES = ['9 "lives"\\\n1', "9 'lives'/\t1", "鰯 (@é@)"]
# Fish are released and eaten, a rock moves, and the camera moves and zooms. A step is a tenth of a second.
SHOT = Template("""Scene(
    version: 2, name: "A \\"shot\\"", duration: 3, world: (boundary: Ocean, unit: "cm"),
    fish_types: [
        (name: $first, count: 20, speed: 1, burst_speed: 1, spawn: Ball(center: (0, 0, 25), radius: 3)),
        (name: $second, count: 20, spawn: Stream(center: (-30, 20, 25), radius: 3, rate: 5)),
        (name: $third, count: 0),
    ],
    objects: [
        Rock(name: "Rolling", position: (30, 0, 0), scale: (4, 5, 6)),
        Rock(name: "Unseen", position: (30, 20, 0), hidden: true),
        Wall(position: (0, 35, 0)), Seaweed(position: (20, 20, 0)), Goal(position: (0, 0, 25)),
        Shark(name: "Bruce", position: (-14, 0, 25), speed: 12, eats: true),
        Camera(name: "Main", position: (0, -90, 30), target: (0, 0, 30)),
    ],
    keyframes: [
        (key: "Rolling.position.x", ease: Linear, at: [(1, 30), (2, 40)]),
        (key: "Main.position.x", at: [(0, 0), (3, 20)]),
        (key: "Main.field_of_view", ease: Linear, at: [(0, 40), (2, 20)]),
    ],
)""").substitute(
    {key: json.dumps(name, ensure_ascii=False) for key, name in zip(("first", "second", "third"), ODD_NAMES)}
)
WRAPPING = """Scene(version: 2, duration: 3, fish_types: [(count: 20, speed: 20)],
    world: (dimensions: Two, boundary: Periodic, min: (0, 0, 0), max: (30, 30, 30)))"""
EMPTY = "Scene(version: 2, duration: 1, world: (boundary: Open))"


class BakeTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def shoal(self, scene, command, *flags):
        line = [os.environ["SHOAL_PROGRAM"], command, "-", *map(str, flags)]
        result = subprocess.run(line, input=scene, encoding="utf-8", capture_output=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def bake(self, scene, name, *flags):
        self.shoal(scene, "bake", "--out", self.folder / name, *flags)
        return str(self.folder / name)


class Gltf(BakeTest):
    def assert_valid(self, scene, *flags):
        line = ["node", "--eval", VALIDATE, self.bake(scene, "shot.glb", *flags)]
        messages = json.loads(subprocess.check_output(line))["messages"]
        self.assertEqual([message for message in messages if message["severity"] < WORST_HARMLESS_SEVERITY], [])

    def test_a_directed_shot_is_valid(self):
        self.assert_valid(SHOT)

    def test_a_single_stiff_frame_is_valid(self):
        self.assert_valid(SHOT, "--stiff", "--from", 2, "--seconds", 0.01)

    def test_a_periodic_world_is_valid(self):
        self.assert_valid(WRAPPING)

    def test_an_empty_scene_is_valid(self):
        self.assert_valid(EMPTY)


class Stage(BakeTest):
    def open(self, scene):
        """Every second frame is at a step."""
        return Usd.Stage.Open(self.bake(scene, "shot.usda", "--fps", 20))

    def test_every_validator_passes_it(self):
        validators = UsdValidation.ValidationRegistry().GetOrLoadAllValidators()
        for scene in (SHOT, EMPTY):
            errors = UsdValidation.ValidationContext(validators).Validate(self.open(scene))
            self.assertEqual([error.GetMessage() for error in errors], [])

    def test_instances_are_the_rows_of_the_trajectory(self):
        stage = self.open(SHOT)
        swimmers = UsdGeom.PointInstancer.Get(stage, "/Shot/Swimmers")
        table = self.shoal(SHOT, "run", "--steps", 29, "--trajectory", "-")
        rows = list(csv.DictReader(table.splitlines(keepends=True)))
        for step in range(30):
            present = [row for row in rows if int(row["frame"]) == step]
            time = 2 * step
            self.assertEqual(list(swimmers.GetIdsAttr().Get(time)), [int(row["particle"]) for row in present])
            self.assertEqual(list(swimmers.GetPositionsAttr().Get(time)), [vector(row, "") for row in present])
            velocities = swimmers.GetVelocitiesAttr().Get(time)
            transforms = swimmers.ComputeInstanceTransformsAtTime(time, time)
            for row, velocity, transform in zip(present, velocities, transforms, strict=True):
                self.assertLess((velocity - vector(row, "v")).GetLength(), 0.01)
                nose = Gf.Vec3f(transform.GetRow3(0)).GetNormalized()
                self.assertGreater(nose * vector(row, "v").GetNormalized(), 0.97)
        self.assertNotEqual(set(swimmers.GetIdsAttr().Get(0)) - set(swimmers.GetIdsAttr().Get(58)), set(), "no catch")

    def test_names_stay_text(self):
        stage = self.open(SHOT)
        paths = UsdGeom.PointInstancer.Get(stage, "/Shot/Swimmers").GetPrototypesRel().GetTargets()
        names = [stage.GetPrimAtPath(path).GetMetadata("displayName") for path in paths]
        self.assertEqual(names, [*ODD_NAMES, "Shark"])

    def test_the_set_has_what_is_shown_and_moves_as_keyed(self):
        stage = self.open(SHOT)
        props = stage.GetPrimAtPath("/Shot/Set").GetChildren()
        self.assertEqual([prop.GetName() for prop in props], ["Rolling", "Wall_1", "Seaweed_1", "Floor"])
        rock = UsdGeom.Xformable(props[0])
        places = [rock.ComputeLocalToWorldTransform(time).ExtractTranslation()[0] for time in (10, 30, 50)]
        self.assertEqual(places, [30, 35, 40])
        self.assertEqual(UsdGeom.GetStageMetersPerUnit(stage), 0.01)

    def test_the_camera_looks_at_its_target_and_zooms(self):
        stage = self.open(SHOT)
        camera = UsdGeom.Camera.Get(stage, "/Shot/Cameras/Main").GetCamera(20)
        towards_target = (Gf.Vec3d(0, 0, 30) - camera.frustum.position).GetNormalized()
        self.assertAlmostEqual(camera.frustum.ComputeViewDirection() * towards_target, 1, places=6)
        self.assertAlmostEqual(camera.frustum.ComputeUpVector()[2], 1, places=5)
        self.assertAlmostEqual(camera.GetFieldOfView(Gf.Camera.FOVVertical), 30, places=3)


def vector(row, prefix):
    return Gf.Vec3f(*(float(row[prefix + axis]) for axis in "xyz"))

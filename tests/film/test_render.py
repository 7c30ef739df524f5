"""`shoal render`, with a real graphics driver and a real ffmpeg."""

import json
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageChops, ImageStat
from screen import count, wait_for

SHOAL = str(Path(os.environ["SHOAL_PROGRAM"]).resolve())
TANK = """Scene(
    version: 2, duration: 1, time_step: 0.05,
    fish_types: [(color: "#ff7000", count: 30, length: 8)],
    objects: [
        Camera(name: "Main", position: (0, -70, 25), target: (0, 0, 20)),
        Camera(name: "Away", position: (0, -70, 25), target: (0, -200, 25)),
    ],
)"""
# One fish that swims straight on, far out of where it started.
OPEN_WATER = """Scene(
    version: 2, world: (boundary: Open),
    fish_types: [(color: "#ff7000", count: 1, length: 4, speed: 30, noise: 0)],
)"""
SMALL = ("--size", "96x54", "--fps", 10)
FILMS = ("shot.mp4", "shot.gif", "frames/")


def orange_pixels(picture):
    return count(picture, lambda red, green, blue: red > green + 10 and red > blue)


def mean_difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


class RenderTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "scene.ron").write_text(TANK)
        self.environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}

    def start(self, out, *flags, **options):
        command = [SHOAL, "render", "scene.ron", f"--out={out}", *map(str, flags)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = self.enterContext(
            subprocess.Popen(command, cwd=self.folder, env=self.environment, **pipes, **options)
        )
        self.addCleanup(process.kill)
        return process

    def render(self, out, *flags):
        process = self.start(out, *flags)
        _, errors = process.communicate(timeout=120)
        self.assertEqual(process.returncode, 0, errors)
        return self.folder / out

    def still(self, *flags, size="96x54"):
        return self.picture(self.render("still.png", "--size", size, *flags))

    def picture(self, path):
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def assert_fails(self, process, words):
        _, errors = process.communicate(timeout=120)
        self.assertEqual(process.returncode, 1, errors)
        self.assertIn(words, errors)

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}


class Pictures(RenderTest):
    def test_a_video_is_h264_in_bt709_and_starts_before_it_has_loaded(self):
        # As an option or a protocol, ffmpeg would refuse this name.
        video = self.render("-pipe:1 %d.mp4", *SMALL)
        probe = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", video]
        stream = json.loads(subprocess.check_output(probe))["streams"][0]
        wanted = {"codec_name": "h264", "pix_fmt": "yuv420p", "width": 96, "height": 54, "nb_read_frames": "10"}
        wanted |= {
            "r_frame_rate": "10/1",
            "color_space": "bt709",
            "color_primaries": "bt709",
            "color_transfer": "bt709",
        }
        self.assertEqual({name: stream.get(name) for name in wanted}, wanted)
        data = video.read_bytes()
        self.assertLess(data.index(b"moov"), data.index(b"mdat"))

        first = self.folder / "first.png"
        exactly = ["-sws_flags", "accurate_rnd+full_chroma_int"]
        subprocess.run(["ffmpeg", "-v", "error", "-i", video, "-frames:v", "1", *exactly, first], check=True)
        means = [ImageStat.Stat(picture).mean for picture in (self.picture(first), self.still())]
        for decoded, drawn in zip(*means, strict=True):
            self.assertAlmostEqual(decoded, drawn, delta=2)

    def test_a_gif_shows_each_frame_for_its_time(self):
        with Image.open(self.render("shot.gif", *SMALL)) as gif:
            self.assertEqual(gif.n_frames, 10)
            gif.seek(7)
            self.assertEqual(gif.info["duration"], 100)
            self.assertLess(mean_difference(gif.convert("RGB"), self.still("--from", 0.7)), 6)

    def test_a_frame_between_two_steps_is_the_still_of_its_time(self):
        frames = self.render("frames/", "--size", "96x54", "--from", 0.2, "--seconds", 0.1, "--fps", 40)
        still = self.still("--from", 0.275)
        self.assertEqual(mean_difference(self.picture(frames / "shoal-00003.png"), still), 0)
        self.assertGreater(mean_difference(self.picture(frames / "shoal-00002.png"), still), 0)

    def test_a_picture_is_the_same_at_any_size(self):
        large = self.still(size="1120x630").resize((160, 90), Image.Resampling.BOX)
        self.assertLess(mean_difference(large, self.still(size="160x90")), 3)

    def test_the_camera_decides_what_is_seen(self):
        self.assertGreater(orange_pixels(self.still()), 10)
        self.assertEqual(orange_pixels(self.still("--camera", "Away")), 0)
        self.assertGreater(orange_pixels(self.still("--above")), 10)

    def test_without_a_camera_the_fish_are_followed_through_open_water(self):
        (self.folder / "scene.ron").write_text(OPEN_WATER)
        for flags in ((), ("--above",)):
            middle = self.still("--from", 30, *flags, size="320x320").crop((140, 140, 180, 180))
            self.assertGreater(orange_pixels(middle), 0, flags)

    def test_new_frames_replace_all_of_the_old_and_nothing_else(self):
        frames = self.render("frames/", *SMALL, "--seconds", 0.4)
        (frames / "frame-00003.png").write_text("mine")
        self.render("frames", *SMALL, "--seconds", 0.2)
        self.assertEqual(sorted(os.listdir(frames)), ["frame-00003.png", "shoal-00000.png", "shoal-00001.png"])


class Mishaps(RenderTest):
    """After each, the folder is as it was."""

    def setUp(self):
        super().setUp()
        (self.folder / "frames").mkdir()
        for name in ("shot.mp4", "shot.gif", "frames/shoal-00000.png"):
            (self.folder / name).write_text("good")
        self.before = self.contents()

    def tearDown(self):
        self.assertEqual(self.contents(), self.before)

    def use_ffmpeg_that(self, does):
        script = Path(self.enterContext(tempfile.TemporaryDirectory())) / "ffmpeg"
        script.write_text(f'#!/bin/sh\ncase "$*" in *-encoders*) exec {shutil.which("ffmpeg")} "$@";; esac\n{does}\n')
        script.chmod(0o755)
        self.environment["SHOAL_FFMPEG"] = str(script)

    def interrupt(self, out):
        process = self.start(out, *SMALL, "--seconds", 5000, start_new_session=True)
        wait_for("the work to start", lambda: list(self.folder.rglob(".shoal-*")))
        # As a terminal does.
        os.killpg(process.pid, signal.SIGINT)
        self.assert_fails(process, "interrupted; nothing was written")

    def test_ctrl_c(self):
        for out in (*FILMS, "new/"):
            self.interrupt(out)

    def test_a_full_disk(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        for out in FILMS:
            self.assert_fails(self.start(out, *SMALL, preexec_fn=limit_files), f"cannot write {out}")

    def test_an_ffmpeg_that_fails(self):
        self.use_ffmpeg_that("echo 'Out of cheese' >&2; exit 3")
        self.assert_fails(self.start("shot.mp4", *SMALL), "Out of cheese")

    def test_an_ffmpeg_that_writes_nothing(self):
        self.use_ffmpeg_that("cat >/dev/null")
        self.assert_fails(self.start("shot.mp4", *SMALL), "ffmpeg ended before")

    def test_an_ffmpeg_that_hangs(self):
        self.use_ffmpeg_that("exec sleep 1000")
        self.interrupt("shot.mp4")

    def test_no_graphics_driver(self):
        self.environment["__EGL_VENDOR_LIBRARY_FILENAMES"] = "/nonexistent"
        self.assert_fails(self.start("new/", *SMALL), "needs EGL")

"""The page draws, computes what the desktop does, and says what it lacks."""

import gzip
import io
import json
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image
from screen import CANVAS_TAB, PLOTS_TAB, VIEWPORT_TAB, count, shows_reef, wait_for

from .driver import COPY_LINK, DIST, RENDER, SHOAL, BrowserTest, Tab

FIGURE_BUTTON = (597, 523)
SAVE_AS_PNG = (447, 601)
RENDER_BUTTON = (456, 478)
BRIEF = "(version: 2, duration: 0.2, fish_types: [(count: 5)])"
SHOT = Path(__file__).parents[2] / "scenes" / "sardine-run.ron"
RULER_Y = 604
RULER_AT_3_S = 332
RULER_AT_9_S = 637
MIXED = """(version: 1, name: "Mixed", seed: 5,
    fish_types: [(name: "Zones", count: 150, leveling: 0.2), (name: "Boids", count: 100, model: Boids())],
    objects: [Rock(scale: (14, 9, 12), rotation: (5, 10, 40), template: 2), Wall(position: (30, 0, 0), scale: (1, 40, 30)),
              Shark(position: (-30, 10, 20), speed: 9, eats: true), Shark(position: (40, -20, 30))])"""
# Draws and kicks call logarithms and sines, which must round as they do natively.
LIVELY = """(version: 2, name: "Lively", seed: 5, world: (shape: Round),
    fish_types: [
        (name: "Zones", count: 80, group: "G", nearest: 7, max_pitch: 30, surge: 0.3, stamina: 1,
            variation: (speed: 0.1, length: 0.1, turn_rate: 0.1, repulsion_radius: 0.1)),
        (name: "Kicks", count: 40, group: "G", model: BurstCoast()),
    ],
    objects: [Wall(scale: (1, 40, 30), blocks_sight: true),
              Shark(position: (-20, 10, 20), speed: 9, eats: true, target: Isolated, confusion_radius: 4)])"""
# While `isSlow` is set, whatever the page times seems to take two seconds.
SLOW_CLOCK = """const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + (skipped += window.isSlow ? 2000 : 0);"""
CROWD = "(version: 2, world: (dimensions: Two, boundary: Open, solid_bodies: false), fish_types: [(count: 2100)])"
COUNT_FRAMES_FROM_KEY_TO_STEP = """step => void (window.counted = (async () => {
    await new Promise(pressed => addEventListener('keydown', pressed, true));
    let frames = 0;
    for (; frames < 200 && !shoal.getAttribute('aria-label').includes(`step ${step},`); frames++) {
        await new Promise(requestAnimationFrame);
    }
    return frames;
})())"""


def native_hash(scene, steps):
    run = subprocess.run([SHOAL, "run", scene, "--steps", steps, "--json"], capture_output=True, check=True)
    return json.loads(run.stdout)["state_hash"]


class Page(BrowserTest):
    def test_the_site_is_small(self):
        size = sum(len(gzip.compress(path.read_bytes())) for path in DIST.iterdir() if path.is_file())
        print(f"{size / 1e6:.2f} MB gzipped", end=" ", file=sys.stderr)
        self.assertLess(size, 4_000_000)

    def test_both_views_draw_and_a_placed_rock_outlasts_a_reload(self):
        tab = Tab(self)
        tab.pause()
        for position, in_3d in [(VIEWPORT_TAB, True), (CANVAS_TAB, False)]:
            tab.click(*position)
            wait_for("the reef", lambda in_3d=in_3d: shows_reef(tab.page.screenshot(), in_3d))
        objects = tab.place_rock()
        tab.page.reload()
        tab.expect(f"^{objects} objects")

    def test_a_figure_is_downloaded_as_a_png_with_its_text(self):
        tab = Tab(self, "#2d")
        tab.pause()
        tab.click(*PLOTS_TAB)
        tab.click(*FIGURE_BUTTON)
        tab.expect("Export a figure")
        tab.settle()
        name, contents = tab.download(lambda: tab.click(*SAVE_AS_PNG))
        picture = Image.open(io.BytesIO(contents)).convert("L")
        self.assertTrue(name.endswith("-order.png"), name)
        self.assertEqual(picture.size, (2126, 1299))
        self.assertEqual(picture.getpixel((1, 1)), 255)
        darkest_of_axis_label, _ = picture.crop((900, 1245, 1300, 1299)).getextrema()
        self.assertLess(darkest_of_axis_label, 80)

    def test_a_render_is_downloaded_as_a_gif(self):
        tab = Tab(self, "#2d")
        tab.pause()
        self.open_text(tab, BRIEF)
        tab.file_menu(RENDER)
        tab.expect("Render the scene")
        tab.settle()
        name, contents = tab.download(lambda: tab.click(*RENDER_BUTTON))
        gif = Image.open(io.BytesIO(contents))
        self.assertTrue(name.endswith(".gif"), name)
        self.assertEqual((gif.size, gif.n_frames), ((640, 360), 5))
        self.assertGreater(count(gif.convert("RGB"), lambda red, green, blue: blue > red + 30), 20_000)

    def test_save_then_open_round_trips(self):
        tab = Tab(self, "#2d")
        tab.pause()
        tab.place_rock()
        (self.folder / "saved.ron").write_bytes(saved := tab.save())
        tab.open(self.folder / "saved.ron", "saved.ron")
        self.assertIn(b"Obstacle course", saved)
        self.assertEqual(tab.save(), saved)

    def test_a_link_opens_in_a_fresh_profile_and_spares_stored_work(self):
        author = Tab(self, "#2d")
        author.pause()
        objects = author.place_rock()
        author.file_menu(COPY_LINK)
        author.expect("Link copied")
        link = wait_for("the link", lambda: author.page.evaluate("navigator.clipboard.readText()"))
        author.page.close()
        reader = Tab(self, link.removeprefix(self.site))
        reader.expect(f"^{objects} objects")
        reader.page.close()
        for address in ["#3d", link.removeprefix(self.site)[:-40]]:
            visit = Tab(self, address, author.context)
            visit.expect("Anthias")
            visit.page.close()
        Tab(self, "", author.context).expect(f"^{objects} objects")

    def test_the_state_hash_is_the_native_one(self):
        flat = MIXED.replace("seed: 5,", "seed: 5, world: (dimensions: Two),")
        for name, text in {"flat": flat, "deep": MIXED, "lively": LIVELY}.items():
            scene = self.folder / f"{name}.ron"
            scene.write_text(text)
            tab = Tab(self, "#2d")
            tab.pause()
            tab.open(scene, scene.name)
            tab.expect(r"· +([4-9]|\d\d+)\.\d s")
            tab.pause()
            step, state_hash = tab.expect(r"step (\d+), hash (\w+)").groups()
            self.assertEqual(state_hash, native_hash(scene, step))
            tab.page.close()

    def test_a_scrubbed_shot_has_the_native_hash(self):
        tab = Tab(self, "#2d")
        tab.pause()
        tab.open(SHOT, SHOT.name)
        tab.pause()
        for x, second in [(RULER_AT_9_S, 9), (RULER_AT_3_S, 3), (RULER_AT_9_S, 9)]:
            tab.click(x, RULER_Y)
            step, state_hash = tab.expect(rf"(?s)· +{second}\.\d+ s.*step (\d+), hash (\w+)").groups()
            self.assertEqual(state_hash, native_hash(SHOT, step))

    def test_a_long_step_is_spread_over_frames_and_gives_the_desktops_result(self):
        tab = Tab(self, "#2d", before_load=SLOW_CLOCK)
        tab.pause()
        self.open_text(tab, CROWD)
        step = int(tab.expect(r"step (\d+), hash")[1]) + 1
        tab.page.evaluate("window.isSlow = true")
        tab.page.evaluate(COUNT_FRAMES_FROM_KEY_TO_STEP, step)
        tab.page.keyboard.press(".")
        frames = tab.page.evaluate("window.counted")
        print(f"{frames} frames", end=" ", file=sys.stderr)
        # A step that is taken whole shows within three.
        self.assertGreater(frames, 6)
        state_hash = tab.expect(rf"step {step}, hash (\w+)")[1]
        self.assertEqual(state_hash, native_hash(self.folder / "small.ron", str(step)))

    def test_missing_webgl_a_lost_context_and_blocked_storage_are_reported(self):
        blind = Tab(self, before_load="HTMLCanvasElement.prototype.getContext = () => null")
        wait_for("the message", lambda: "WebGL2" in blind.page.inner_text("#message"))
        blind.faults.clear()
        full = Tab(self, before_load="Storage.prototype.setItem = () => { throw new Error('full'); }")
        full.expect("No recovery copy")
        full.page.evaluate("shoal.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        wait_for("the message", lambda: "graphics context" in full.page.inner_text("#message"))
        full.page.close()
        time.sleep(0.2)
        full.faults.clear()

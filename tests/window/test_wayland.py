"""The window under Weston, which like GNOME draws no title bars. Weston itself is a window on the X display."""

import io
import os
import signal
import subprocess

from PIL import Image
from screen import count, wait_for, xdotool

from .driver import SHOAL, WindowTest

WIDTH = 1500
HEIGHT = 960
SOCKET = "shoal-test"
# In a maximised window.
MINIMISE_BUTTON = (WIDTH - 92, 17)
# Black all over, so that whatever shows is Shoal's.
CONFIG = "[shell]\npanel-position=none\nbackground-color=0xff000000\nlocking=false\nstartup-animation=none\n"


class Wayland(WindowTest):
    def start(self, *command, **environment):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(
            command, env={**os.environ, "XDG_RUNTIME_DIR": str(self.folder), **environment}, **quiet
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def screen(self):
        png = subprocess.run(["import", "-window", self.weston, "png:-"], capture_output=True, check=True).stdout
        return Image.open(io.BytesIO(png)).convert("RGB")

    def shows_water(self):
        return count(self.screen(), lambda r, g, b: b > 60 and b > 2 * r) > 40_000

    def click(self, x, y):
        # Weston only adds up moves, and is off until the pointer has once come in from outside its window.
        xdotool("mousemove", "--window", self.weston, WIDTH + 20, y, "sleep", 0.5)
        for short_by in [2, 0]:
            xdotool("mousemove", "--window", self.weston, x - short_by, y, "sleep", 0.5)
        xdotool("click", 1)

    def test_it_has_a_title_bar_and_answers_while_minimised(self):
        (self.folder / "weston.ini").write_text(CONFIG)
        options = ["--backend=x11-backend.so", f"--width={WIDTH}", f"--height={HEIGHT}"]
        self.start("weston", *options, f"--socket={SOCKET}", f"--config={self.folder / 'weston.ini'}")
        self.weston = wait_for("Weston", lambda: xdotool("search", "--onlyvisible", "--class", "Weston"))
        wait_for("its socket", (self.folder / SOCKET).exists)
        home = str(self.folder / "home")
        shoal = self.start(SHOAL, self.scene, WAYLAND_DISPLAY=SOCKET, SHOAL_WAYLAND="1", SHOAL_HOME=home)
        wait_for("the scene", self.shows_water)
        xdotool("windowactivate", "--sync", self.weston, "key", "super+shift+m")
        wait_for("the window to fill the screen", lambda: self.screen().getbbox() == (0, 0, WIDTH, HEIGHT))
        self.click(*MINIMISE_BUTTON)
        wait_for("the window to go", lambda: not self.shows_water())
        shoal.send_signal(signal.SIGTERM)
        self.assertEqual(shoal.wait(30), 0, "a window that waits for vsync never hears of it")

"""Starts the program and drives its window with xdotool."""

import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from screen import start_window_manager, wait_for, xdotool

SHOAL = str(Path(os.environ["SHOAL_PROGRAM"]).resolve())
SMALL = '(version: 1, name: "Small", world: (dimensions: Two), fish_types: [(count: 20)])\n'


class Window:
    def __init__(self, test, *arguments, **environment):
        self.process = subprocess.Popen(
            [SHOAL, *arguments],
            cwd=test.folder,
            env={**os.environ, "SHOAL_HOME": str(test.folder / "home"), **environment},
            restore_signals=False,  # Keeps SIGXFSZ ignored, so that a write past the size limit fails.
        )
        test.addCleanup(self.kill)
        search = ("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", " - Shoal")
        self.id = wait_for("the window", lambda: xdotool(*search))
        xdotool("windowsize", "--sync", self.id, 1280, 720, "windowmove", self.id, 0, 0)
        self.do("windowactivate", "--sync", self.id)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def do(self, *words):
        """Frames are slow in software, and each gesture needs some of its own."""
        xdotool(*words)
        time.sleep(0.7)

    def key(self, *keys):
        for key in keys:
            self.do("key", key)

    def click(self, x, y):
        self.do("mousemove", "--window", self.id, x, y)
        self.do("click", 1)

    def drag(self, start, end):
        self.do("mousemove", "--window", self.id, *start)
        self.do("mousedown", 1)
        self.do("mousemove", "--window", self.id, *end)
        self.do("mouseup", 1)

    def screenshot(self):
        return subprocess.run(["import", "-window", self.id, "png:-"], capture_output=True, check=True).stdout

    def expect_title(self, title):
        wait_for(f"the title {title}", lambda: xdotool("getwindowname", self.id) == f"{title} - Shoal")

    def answer_dialog(self, path):
        search = ("search", "--onlyvisible", "--class", "zenity")
        dialog = wait_for("the dialog", lambda: xdotool(*search))
        self.do("windowactivate", "--sync", dialog)
        time.sleep(1)
        self.key("ctrl+l", "ctrl+a")
        self.do("type", "--delay", 60, path)
        self.key("Return")
        wait_for("the dialog to close", lambda: not xdotool(*search))
        self.do("windowactivate", "--sync", self.id)


class WindowTest(unittest.TestCase):
    """Has a window manager, and a folder with a small scene."""

    @classmethod
    def setUpClass(cls):
        start_window_manager(cls)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.scene = self.folder / "small.ron"
        self.scene.write_text(SMALL)

    def sessions(self):
        return [path.read_text() for path in (self.folder / "home").glob("session-*.json")]

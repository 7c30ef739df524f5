"""However a window ends, its work is asked about or kept."""

import signal
import subprocess

from screen import wait_for, xdotool

from .driver import Window, WindowTest


class Closing(WindowTest):
    def edited(self):
        window = Window(self, self.scene)
        window.key("space", "2")
        window.click(500, 200)
        window.expect_title("*small.ron")
        return window

    def test_closing_while_minimised_asks_first(self):
        window = self.edited()
        window.do("windowminimize", "--sync", window.id)
        # As a taskbar does.
        subprocess.run(["wmctrl", "-i", "-c", window.id], check=True)
        search = ("search", "--all", "--onlyvisible", "--pid", window.process.pid, "--name", " - Shoal")
        wait_for("the window to come back", lambda: xdotool(*search), seconds=20)
        window.do("windowactivate", "--sync", window.id)
        window.key("Tab", "Return")
        self.assertEqual(window.process.wait(30), 0)
        self.assertIn("Rock(", self.scene.read_text())

    def test_a_window_that_is_told_to_end_keeps_its_scene_for_the_next(self):
        window = self.edited()
        window.process.send_signal(signal.SIGTERM)
        self.assertEqual(window.process.wait(30), 0)
        Window(self).expect_title("*small.ron")

"""A render draws in a graphics context of its own, beside the window's."""

import time

from PIL import Image
from screen import count, wait_for

from .driver import Window, WindowTest

FILE_MENU = (24, 14)
RENDER_ITEM = (45, 336)
STILL_BUTTON = (611, 271)
RENDER_BUTTON = (456, 478)
SECONDS_TO_OPEN = 0.7


class Render(WindowTest):
    def test_a_still_from_the_file_menu(self):
        window = Window(self, self.scene)
        window.key("space")
        for spot in (FILE_MENU, RENDER_ITEM, STILL_BUTTON, RENDER_BUTTON):
            # Without resting first: while frames are slow, a tooltip that is just appearing takes the click.
            window.do("mousemove", "--window", window.id, *spot, "click", 1)
            time.sleep(SECONDS_TO_OPEN)
        window.answer_dialog("still")
        wait_for("the still", (self.folder / "still.png").exists)
        with Image.open(self.folder / "still.png") as still:
            self.assertEqual(still.size, (1920, 1080))
            self.assertGreater(count(still, lambda red, green, blue: blue > red + 30), 500_000)

"""What needs real drawing or a real keyboard: huge scenes, and AZERTY."""

import random
import subprocess

from screen import count, view_of, wait_for

from .driver import Window, WindowTest

CARD = (0, 0, 200, 40)
# X's code for the key that is W on a US keyboard.
KEY_AHEAD = 25


def says_part_is_drawn(window):
    """The card in the view's corner has an orange heading, and nothing else in these scenes is orange."""
    corner = view_of(window.screenshot()).crop(CARD)
    return count(corner, lambda r, g, b: r > 180 and 90 < g < 0.7 * r and b < 60) > 30


def room_in_view(window):
    """The pixels of the dark room about the tank."""
    return count(view_of(window.screenshot()), lambda r, g, b: b < 40)


class HugeScenes(WindowTest):
    def test_ten_thousand_rocks_are_drawn_in_part_and_can_be_edited(self):
        chance = random.Random(1)
        spots = [(chance.randint(-55, 55), chance.randint(-35, 35), 0) for _ in range(10_000)]
        rocks = ", ".join(f"Rock(position: {spot}, scale: (6, 6, 6))" for spot in spots)
        self.scene.write_text(f"(version: 2, objects: [{rocks}])")
        window = Window(self, self.scene)
        wait_for("the card", lambda: says_part_is_drawn(window))
        window.key("ctrl+a", "Delete")
        window.expect_title("*small.ron")
        wait_for("the card to go", lambda: not says_part_is_drawn(window))


class Azerty(WindowTest):
    def test_the_key_in_the_place_of_w_flies(self):
        subprocess.run(["setxkbmap", "fr"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        self.scene.write_text("(version: 2)")
        window = Window(self, self.scene)
        window.key("space")
        room_before = room_in_view(window)
        window.do("keydown", KEY_AHEAD)
        window.do("keyup", KEY_AHEAD)
        wait_for("the camera to move", lambda: abs(room_in_view(window) - room_before) > room_before * 0.02)

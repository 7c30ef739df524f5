"""Serves the site and drives its tabs."""

import functools
import http.server
import os
import re
import shutil
import tempfile
import threading
import unittest
from pathlib import Path
from types import MappingProxyType

from playwright.sync_api import sync_playwright
from screen import start_window_manager, wait_for

DIST = Path(os.environ["SHOAL_SITE"])
SHOAL = os.environ["SHOAL_PROGRAM"]
BROWSER = os.environ.get("SHOAL_BROWSER", "chromium")
FILE_MENU = (24, 14)
COPY_LINK = (50, 199)
RECORD_RUN = (60, 281)
RENDER = (45, 313)
SMALL = '(version: 2, name: "Small", world: (dimensions: Two), fish_types: [(count: 5)])'
# Without a graphics card, Mesa draws several times as fast as Chromium's own software renderer.
# Anti-aliasing would take much of its time, so both browsers go without.
CHROMIUM_FLAGS = [
    "--use-angle=gl-egl",
    "--ignore-gpu-blocklist",
    "--disable-gpu-compositing",
    "--webgl-antialiasing-mode=none",
    "--disable-background-networking",
]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def launch(playwright, downloads):
    if BROWSER == "chromium":
        return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
    # Firefox gives WebGL2 only with a window, and on a software renderer only when told to.
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=shutil.which("firefox-esr") or shutil.which("firefox"),
        headless=False,
        downloads_path=downloads,
        firefox_user_prefs={
            "webgl.force-enabled": True,
            "webgl.default-antialias": False,
            "dom.events.testing.asyncClipboard": True,
            "browser.download.alwaysOpenPanel": False,
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
        },
    )


class Tab:
    def __init__(self, test, address="", context=None, before_load=None):
        self.context = context or test.browser.new_context(viewport={"width": 1280, "height": 720}, **test.device)
        if BROWSER == "chromium":
            self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page = self.context.new_page()
        self.downloads = test.downloads
        self.faults = []
        self.page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda request: test.site in request.url or self.faults.append(request.url))
        if not context:
            test.addCleanup(self.context.close)
        test.addCleanup(lambda: test.assertEqual(self.faults, []))
        if before_load:
            # Not on the blank page that a tab starts with.
            self.page.add_init_script(f"if (location.host) {{ {before_load} }}")
        self.questions = []
        self.page.on("dialog", self.stay)
        # Playwright does not wait for its first listener to take effect, so a later one could miss a picker.
        self.page.on("filechooser", lambda _: None)
        self.page.goto(test.site + address)

    def stay(self, dialog):
        """Answers the browser's question on leaving the page."""
        self.questions.append(dialog.type)
        dialog.dismiss()

    def reload(self):
        self.page.bring_to_front()
        self.page.reload()

    def file_menu(self, item):
        self.click(*FILE_MENU)
        self.click(*item)

    def expect_title(self, title):
        wait_for(f"the title {title}", lambda: self.page.title() == f"{title} - Shoal")

    def stored(self):
        """The text of each stored scene, by its key."""
        items = self.page.evaluate("({ ...localStorage })")
        return {key: text for key, text in items.items() if "session-" in key}

    def status(self):
        return self.page.get_attribute("#shoal", "aria-label")

    def expect(self, pattern):
        return wait_for(pattern, lambda: re.search(pattern, self.status()))

    def pause(self):
        self.expect(r"\b[1-9]\d* fish")
        self.key("Space")
        self.expect("hash")

    def settle(self):
        self.page.evaluate("async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); }")

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def click(self, x, y):
        self.page.mouse.move(x, y)
        self.settle()
        self.page.mouse.click(x, y)
        self.settle()

    def place_rock(self):
        objects = int(self.expect(r"(\d+) objects")[1])
        self.key("2")
        self.click(650, 400)
        self.expect(f"^{objects + 1} objects")
        return objects + 1

    def open(self, path, name):
        with self.page.expect_file_chooser() as chooser:
            self.key("Control+o")
        chooser.value.set_files(path)
        self.expect_title(name)

    def download(self, start):
        """The name and the contents of the file that `start` makes the browser download."""
        if BROWSER == "chromium":
            with self.page.expect_download() as download:
                start()
            return download.value.suggested_filename, Path(download.value.path()).read_bytes()
        # Firefox tells its driver nothing of a download that a page has made itself.
        start()
        path = wait_for("the download", lambda: next(filter(is_whole, self.downloads.iterdir()), None))
        contents = path.read_bytes()
        path.unlink()
        return path.name, contents

    def save(self):
        _, contents = self.download(lambda: self.key("Control+s"))
        return contents


def is_whole(download):
    return download.suffix != ".part" and download.stat().st_size > 0


class BrowserTest(unittest.TestCase):
    # What sets the device apart from a desktop.
    device = MappingProxyType({})

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        shutil.copytree(DIST, cls.folder / "some/where")
        server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(QuietHandler, directory=cls.folder)
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.server_close)
        cls.addClassCleanup(server.shutdown)
        cls.site = f"http://127.0.0.1:{server.server_port}/some/where/"
        if BROWSER == "firefox":
            # Each tab is a window there, and a covered one stands still until it is raised.
            start_window_manager(cls)
        playwright = cls.enterClassContext(sync_playwright())
        cls.downloads = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = launch(playwright, cls.downloads)
        cls.addClassCleanup(cls.browser.close)

    def small_tab(self, rocks, context=None, before_load=None):
        """A tab with the small scene, and that many unsaved rocks."""
        tab = Tab(self, "#2d", context, before_load)
        tab.pause()
        self.open_text(tab, SMALL)
        for _ in range(rocks):
            tab.place_rock()
        return tab

    def open_text(self, tab, text, name="small.ron"):
        """Only the title tells that it has opened, so `name` must be another than the tab has."""
        (self.folder / name).write_text(text)
        tab.open(self.folder / name, name)
        tab.pause()

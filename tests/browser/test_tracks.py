"""A tracker's files get into the page."""

from .driver import BrowserTest

IMPORT_BUTTON = (220, 594)


class Tracks(BrowserTest):
    def test_picked_files_are_imported_together_and_play(self):
        paths = [self.folder / f"fish{fish}.csv" for fish in range(3)]
        for fish, path in enumerate(paths):
            path.write_text("frame,x,y\n" + "".join(f"{frame},{10 * frame},{200 * fish}\n" for frame in range(90)))
        tab = self.small_tab(rocks=0)
        with tab.page.expect_file_chooser() as chooser:
            tab.key("Control+i")
        chooser.value.set_files(paths)
        tab.expect("Import tracks")
        tab.settle()
        tab.click(*IMPORT_BUTTON)
        tab.expect(r"\b3 fish.*frame [1-9].*Watching tracks")

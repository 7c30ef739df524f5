"""The examples in docs/python.md and in the docstrings."""

import doctest
import inspect
import re
import shutil

import matplotlib
import pytest
from support import ROOT

import shoal


def test_the_pages_examples_run_and_end_in_vicseks_curve(tmp_path, monkeypatch):
    matplotlib.use("agg")
    shutil.copytree(ROOT / "scenes", tmp_path / "scenes")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    names = {"__name__": "__main__"}
    for block in re.finditer(r"```python\n(.*?)```", page, re.DOTALL):
        lines_before = "\n" * page.count("\n", 0, block.start(1))
        exec(compile(lines_before + block[1], "docs/python.md", "exec"), names)  # noqa: S102
    orders = dict(zip(names["noises"], names["orders"], strict=True))
    assert orders[1] == pytest.approx(0.95, abs=0.01)
    assert orders[5] == pytest.approx(0.123, abs=0.01)
    assert (tmp_path / "vicsek.svg").stat().st_size > 0


@pytest.mark.parametrize("thing", [shoal, shoal.Scene])
def test_the_docstrings_examples_run(thing):
    test = doctest.DocTestParser().get_doctest(thing.__doc__, {}, thing.__name__, None, None)
    results = doctest.DocTestRunner().run(test)
    assert results.attempted > 0
    assert results.failed == 0


def test_all_that_is_public_has_a_docstring():
    things = {name: getattr(shoal, name) for name in shoal.__all__ if name != "Table"}
    for name, thing in list(things.items()):
        if inspect.isclass(thing):
            things |= {f"{name}.{member}": getattr(thing, member) for member in vars(thing) if member[0] != "_"}
    assert [name for name, thing in things.items() if not thing.__doc__] == []

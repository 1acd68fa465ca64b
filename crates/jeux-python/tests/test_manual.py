"""Tests that the Python in the manual runs, and that everything public has a docstring."""

import inspect
import re
from pathlib import Path

import pytest

import jeux

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["docs/bots.md", "crates/jeux-python/README.md"])
def test_the_code_of_a_page_runs(page: str) -> None:
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    # Each example continues from those before it, so they run as one program.
    exec("\n".join(blocks), {})


def public_members(item: object) -> list[object]:
    """Returns the public methods and properties that a class defines. Other items have none."""
    if not inspect.isclass(item):
        return []
    return [getattr(item, name) for name in vars(item) if not name.startswith("_")]


def test_everything_public_is_documented() -> None:
    public = []
    for module in jeux, jeux.dames, jeux.puluc:
        for name in module.__all__:
            item = getattr(module, name)
            public += [item, *public_members(item)]
    undocumented = [item for item in public if not item.__doc__]
    assert not undocumented

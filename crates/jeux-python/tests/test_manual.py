"""The code in the manual runs, and everything public has a docstring."""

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
    exec("\n".join(blocks), {})


def test_everything_public_is_documented() -> None:
    undocumented = []
    for module in jeux, jeux.dames, jeux.puluc:
        for name in module.__all__:
            item = getattr(module, name)
            members = vars(item) if inspect.isclass(item) else {}
            public = [member for member in members if not member.startswith("_")]
            described = [item, *(getattr(item, member) for member in public)]
            undocumented += [value for value in described if not value.__doc__]
    assert not undocumented

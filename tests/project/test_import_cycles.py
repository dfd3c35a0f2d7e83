from itertools import pairwise

import pytest

from tools.import_cycles import find_cycle


@pytest.mark.parametrize(
    ("last", "has_cycle"),
    [
        ("", False),
        ("import ring.a", True),
        ("def f():\n    from ring import a", True),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import ring.a", True),
    ],
)
def test_a_circle_is_found_wherever_the_import_stands(tmp_path, monkeypatch, last, has_cycle):
    (tmp_path / "ring").mkdir()
    for name, text in {
        "__init__": "",
        "a": "import ring.b",
        "b": "import ring.c",
        "c": last,
    }.items():
        (tmp_path / "ring" / f"{name}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    steps = set(pairwise(find_cycle("ring")))
    circle = {("ring.a", "ring.b"), ("ring.b", "ring.c"), ("ring.c", "ring.a")}
    assert steps == (circle if has_cycle else set())

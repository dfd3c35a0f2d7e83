"""Times each speed target. To run only some, name their groups: `embedded watch`."""

import argparse
import compileall
import os
import sys
import tempfile
from collections.abc import Callable, Iterable

from tools.bench.classes import class_rows, joining_rows
from tools.bench.first_order import first_order_rows
from tools.bench.learning import learning_rows
from tools.bench.models import model_rows
from tools.bench.planning import planning_rows
from tools.bench.sheets import (
    cold_rows,
    forest_rows,
    nothing_changed_row,
    search_row,
    tree_rows,
    variants_row,
    watch_row,
)
from tools.bench.tables import table_rows
from tools.bench.timing import (
    HOMEWORKS,
    ROOT,
    Row,
)
from tools.bench.web_pages import web_page_rows

GROUPS: dict[str, Callable[[], Iterable[Row]]] = {
    "embedded": lambda: cold_rows("typst", 2.75),
    "latex": lambda: cold_rows("latex", 4),
    "watch": lambda: map(watch_row, HOMEWORKS),
    "forest": forest_rows,
    "trees": tree_rows,
    "tables": table_rows,
    "search": lambda: [search_row()],
    "planning": planning_rows,
    "models": model_rows,
    "learning": learning_rows,
    "first-order": first_order_rows,
    "variants": lambda: map(variants_row, HOMEWORKS),
    "class": class_rows,
    "joining": joining_rows,
    "pages": web_page_rows,
    "unchanged": lambda: [nothing_changed_row(HOMEWORKS[0])],
}


def chosen_groups() -> list[str]:
    """Those that the command line names, or else all."""
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    groups: list[str] = parser.parse_args().groups
    for group in groups:
        if group not in GROUPS:
            parser.error(f"there is no group {group}; choose from {', '.join(GROUPS)}")
    return groups or list(GROUPS)


def main() -> int:
    """The exit status is the number of targets that were missed."""
    groups = chosen_groups()
    compileall.compile_dir(ROOT / "generator", quiet=1)  # as installing it does
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print(f"{'Work':72}{'Seconds':>8}{'Ratio':>8}  Target")
        for group in groups:
            for row in GROUPS[group]():
                print(row, flush=True)
                if not row.met:
                    missed += 1
    return missed


if __name__ == "__main__":
    sys.exit(main())

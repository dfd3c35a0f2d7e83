"""Fails if files import each other in a circle, even inside functions or only for types.

import-linter's contract against cycles looks at whole packages, which is stricter than we are.
"""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp


def find_cycle(package: str) -> list[str]:
    """Modules that each import the next, ending with the first. Empty if there are none."""
    graph = grimp.build_graph(package, cache_dir=None)
    importers = {
        module: graph.find_modules_that_directly_import(module) for module in graph.modules
    }
    try:
        TopologicalSorter(importers).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


if __name__ == "__main__":
    if cycle := find_cycle("generator"):
        sys.exit("These files import each other in a circle:\n  " + "\n  imports ".join(cycle))

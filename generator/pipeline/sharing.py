"""Sharing many small jobs among the cores."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")

_BATCH = 20  # sheets or papers that a process takes at once
_LEAST_BATCHES_TO_SHARE = 3


def in_batches(work: Callable[[Sequence[A]], list[B]], items: Sequence[A]) -> list[B]:
    """What `work` makes of all the items, on every core if there are enough of them."""
    batches = [items[start : start + _BATCH] for start in range(0, len(items), _BATCH)]
    processes = min(len(batches), os.cpu_count() or 1)
    if len(batches) < _LEAST_BATCHES_TO_SHARE or processes == 1:
        return work(items)
    # A small class need not load multiprocessing.
    from generator.pipeline.workers import Workers

    with Workers(processes) as workers:
        futures = [workers.submit(work, batch) for batch in batches]
        return [result for future in futures for result in future.result()]

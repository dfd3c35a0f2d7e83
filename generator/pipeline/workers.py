"""A pool of processes that never outlive the one that started them, however it ends."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_PROCESSES = 61  # Windows refuses a larger pool
_GRACE = 2  # seconds for an interrupted job to stop its programs and remove its scratch files
_busy = threading.Lock()  # held by a worker while it runs a job


def _run(function: Callable[..., T], *arguments: Any) -> T:
    """Ctrl-C stops a job. An idle worker ignores it, since it would die with a traceback."""
    with _busy:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return function(*arguments)
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)


def _end_with_parent(stop: Connection) -> None:
    """Wait until the parent dies or says stop. Then interrupt any job, and end this process."""
    parent, main = parent_process(), threading.main_thread().ident
    assert parent and main
    wait([parent.sentinel, stop])
    if hasattr(signal, "pthread_kill"):  # unlike `interrupt_main`, this also ends a wait for TeX
        signal.pthread_kill(main, signal.SIGINT)
    else:
        interrupt_main()
    _busy.acquire(timeout=_GRACE)
    os._exit(1)


def _start_worker(stop: Connection, thresholds: tuple[int, int, int]) -> None:
    """Undo the parent's handling of signals, and keep watch on the parent."""
    gc.set_threshold(*thresholds)  # only a forked process inherits them
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, args=(stop,), daemon=True).start()


class Workers:
    """Leaving its `with` block by an exception stops the jobs, rather than waiting for them."""

    def __init__(self, processes: int) -> None:
        listening, self.stop = Pipe(duplex=False)
        # A fork would wait for ever for Typst's threads, which it does not inherit.
        context = get_context("spawn" if "typst" in sys.modules else None)
        self.pool = ProcessPoolExecutor(
            min(processes, _MOST_PROCESSES),
            mp_context=context,
            initializer=_start_worker,
            initargs=(listening, gc.get_threshold()),
        )

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        return self.pool.submit(_run, function, *arguments)

    def __enter__(self) -> Workers:
        return self

    def __exit__(self, failure: type[BaseException] | None, *details: object) -> None:
        if failure:
            self.stop.send_bytes(b"stop")
        self.pool.shutdown(cancel_futures=True)

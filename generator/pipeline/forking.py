"""Using a second core while a process starts.

Most of a short build is importing, which threads cannot share. So a copy of the process imports
what it takes to solve a sheet and solves it, while the original imports what it takes to print one.
"""

from __future__ import annotations

import atexit
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO, NoReturn, TypeVar

from generator.core.errors import AnswersheetError

T = TypeVar("T")


def can_fork() -> bool:
    """Only on Linux is a fork both possible and safe, and only with two cores does it pay."""
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


def in_a_fork(work: Callable[[], T], meanwhile: Callable[[], None]) -> T:
    """What `work` returns or raises. It must change nothing, for it may be run twice.

    If the fork gives no answer, the work is done here. So a bug shows its own traceback, and a tree
    that is too deep to send is still drawn.
    """
    try:
        outcome: T | AnswersheetError = pickle.loads(_answer_of_fork(work, meanwhile))
    except (OSError, EOFError, pickle.UnpicklingError):
        return work()
    if isinstance(outcome, AnswersheetError):
        raise outcome
    return outcome


def _answer_of_fork(work: Callable[[], object], meanwhile: Callable[[], None]) -> bytes:
    """An interruption here ends the fork too."""
    reading_end, writing_end = os.pipe()
    with os.fdopen(reading_end, "rb") as reader, os.fdopen(writing_end, "wb") as writer:
        child = os.fork()
        if child == 0:
            _answer(work, reader, writer)
        atexit.register(_reap, child)  # not sooner, since a process takes some time to end
        try:
            writer.close()
            meanwhile()
            return reader.read()
        except BaseException:
            os.kill(child, signal.SIGKILL)
            raise


def _reap(child: int) -> None:
    with suppress(ChildProcessError):  # whoever started us has children reaped at once
        os.waitpid(child, 0)


def _answer(work: Callable[[], object], reader: BinaryIO, writer: BinaryIO) -> NoReturn:
    """The fork's whole life. It ends in silence, whatever happens."""
    try:
        reader.close()  # or writing would wait for ever if the original were killed
        try:
            outcome = work()
        except AnswersheetError as error:
            outcome = error
        writer.write(pickle.dumps(outcome))
        writer.close()
    finally:
        os._exit(0)

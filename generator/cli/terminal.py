"""Talking to the terminal: errors and progress."""

from __future__ import annotations

import shlex
import sys
import threading
import time
from typing import TextIO

from generator.core.errors import AnswersheetError, SheetError, printable

FAILED, MISTAKE, INTERRUPTED = 1, 2, 130  # exit statuses

PATIENCE = 2.0  # seconds before progress shows
_REFRESH = 0.25  # seconds between its updates
_STATUS_WIDTH = 60
_ERASE_LINE = "\r\x1b[K"
_CONSOLE_MODE = 0b111  # on Windows: obey control characters, wrap lines, obey escapes


def complain(error: AnswersheetError, about: object = "answersheet") -> int:
    """Print an error, and return its exit status."""
    if isinstance(error, SheetError):  # it names its own file
        print(error, file=sys.stderr)
        return MISTAKE
    print(f"{about}: {error}", file=sys.stderr)
    return FAILED


def command_line(words: list[str]) -> str:
    """A command, quoted so that it can be pasted into this system's shell."""
    if sys.platform == "win32":
        from subprocess import list2cmdline  # slow to import

        return list2cmdline(words)
    return shlex.join(words)


def accepts_escapes(stream: TextIO) -> bool:
    """Whether a stream is a terminal that obeys escapes. A Windows console must be asked to."""
    if sys.platform == "win32" and stream.isatty():
        import ctypes
        import msvcrt

        console = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.SetConsoleMode(console, _CONSOLE_MODE))
    return stream.isatty()


class Progress:
    """A status line on stderr, if that is a terminal and the work is slow."""

    def __init__(self, status: str = "working", patience: float = PATIENCE) -> None:
        self.status = status
        self.patience = patience
        self.done = threading.Event()
        self.lock = threading.Lock()
        self.showing = False

    def report(self, status: str) -> None:
        """Change what the line says from its next update."""
        self.status = status

    def __enter__(self) -> Progress:
        if accepts_escapes(sys.stderr):
            threading.Thread(target=self._keep_showing, daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        self.done.set()
        self.clear()

    def clear(self) -> None:
        """Erase the line, so that something else can be printed."""
        with self.lock:
            if self.showing:
                print(_ERASE_LINE, end="", file=sys.stderr, flush=True)
            self.showing = False

    def _keep_showing(self) -> None:
        started = time.monotonic()
        pause = self.patience
        while not self.done.wait(pause):
            self._show(seconds=time.monotonic() - started)
            pause = _REFRESH

    def _show(self, seconds: float) -> None:
        with self.lock:
            if self.done.is_set():  # the work ended while we waited for the lock
                return
            status = printable(self.status)[-_STATUS_WIDTH:]
            print(f"{_ERASE_LINE}{status} ({seconds:.0f} s)", end="", file=sys.stderr, flush=True)
            self.showing = True

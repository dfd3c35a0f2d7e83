"""Talking to the terminal: errors, progress and JSON."""

from __future__ import annotations

import json
import shlex
import sys
import threading
import time
from typing import Any, TextIO

from generator.core.errors import AnswersheetError, SheetError, printable

FAILED, MISTAKE, INTERRUPTED = 1, 2, 130  # exit statuses

PATIENCE = 2.0  # seconds before progress shows
_REFRESH = 0.25  # seconds between its updates
_STATUS_WIDTH = 60
_ERASE_LINE = "\r\x1b[K"
_CONSOLE_MODE = 0b111  # on Windows: obey control characters, wrap lines, obey escapes

_Piece = str | dict[str, Any] | list[Any]  # of JSON: finished text, or a value yet to be opened
_flat_json = json.JSONEncoder(ensure_ascii=False).encode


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


def json_text(value: Any) -> str:
    """As `json.dumps`, but with no recursion, since a tree can be thousands of levels deep."""
    finished = []
    stack = [_piece(value)]
    while stack:
        piece = stack.pop()
        if isinstance(piece, str):
            finished.append(piece)
        else:
            stack += reversed(_opened(piece))
    return "".join(finished)


def _piece(value: Any) -> _Piece:
    """The finished text of a value, unless it has lists or mappings inside it."""
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        if any(isinstance(member, dict | list) for member in members):
            return value
    return _flat_json(value)


def _opened(nested: dict[str, Any] | list[Any]) -> list[_Piece]:
    """One level of a list or mapping: its members, with the punctuation around them."""
    if isinstance(nested, dict):
        opening, closing = "{", "}"
        members = [(f"{_flat_json(key)}: ", member) for key, member in nested.items()]
    else:
        opening, closing = "[", "]"
        members = [("", member) for member in nested]
    pieces: list[_Piece] = [opening]
    separator = ""
    for label, member in members:
        pieces += [separator + label, _piece(member)]
        separator = ", "
    pieces.append(closing)
    return pieces

"""Talking to the terminal: errors, progress and JSON."""

from __future__ import annotations

import json
import sys
import threading
import time
from typing import Any

from generator.core.errors import AnswersheetError, SheetError, printable

FAILED, MISTAKE, INTERRUPTED = 1, 2, 130
PATIENCE = 2.0  # seconds before progress shows


def complain(error: AnswersheetError, about: object = "answersheet") -> int:
    """Print an error, and return its exit status."""
    located = isinstance(error, SheetError)
    print(error if located else f"{about}: {error}", file=sys.stderr)
    return MISTAKE if located else FAILED


class Progress:
    """A status line on stderr, if that is a terminal and the work is slow."""

    def __init__(self, status: str = "working", patience: float = PATIENCE) -> None:
        self.status = status
        self.patience = patience
        self.done = threading.Event()
        self.lock = threading.Lock()
        self.showing = False

    def report(self, status: str) -> None:
        self.status = status

    def __enter__(self) -> Progress:
        if sys.stderr.isatty():
            threading.Thread(target=self.tick, daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        self.done.set()
        self.clear()

    def tick(self) -> None:
        started, wait = time.monotonic(), self.patience
        while not self.done.wait(wait):
            with self.lock:
                if not self.done.is_set():
                    line = f"{printable(self.status)[-60:]} ({time.monotonic() - started:.0f} s)"
                    print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
                    self.showing, wait = True, 0.25

    def clear(self) -> None:
        with self.lock:
            if self.showing:
                print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self.showing = False


def json_text(value: Any) -> str:
    """`json.dumps` recurses, and a search tree can be thousands of levels deep, so trees are unrolled here."""
    pieces: list[str] = []
    stack: list[tuple[bool, Any]] = [(False, value)]
    while stack:
        literal, item = stack.pop()
        if literal:
            pieces.append(item)
        elif (
            item
            and isinstance(item, dict | list)
            and any(isinstance(v, dict | list) for v in _values(item))
        ):
            names = (
                [f"{json.dumps(k, ensure_ascii=False)}: " for k in item]
                if isinstance(item, dict)
                else [""] * len(item)
            )
            opening, closing = "{}" if isinstance(item, dict) else "[]"
            stack.append((True, closing))
            for i, inner in reversed(list(enumerate(_values(item)))):
                stack += [(False, inner), (True, (", " if i else opening) + names[i])]
        else:
            pieces.append(json.dumps(item, ensure_ascii=False))
    return "".join(pieces)


def _values(item: dict[str, Any] | list[Any]) -> Any:
    return item.values() if isinstance(item, dict) else item

"""The command line: arguments, messages and exit statuses. Nothing below this layer prints."""

from __future__ import annotations

import atexit
import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module

# Searches make up to a million objects that all stay alive, so frequent collections of garbage
# would only cost time.
_OBJECTS_PER_COLLECTION = 200_000


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command, by default the one that started this process, and return its exit status."""
    # These load faster once `main` has made collections rare.
    from generator.cli.arguments import parser
    from generator.cli.terminal import INTERRUPTED, complain
    from generator.core.errors import AnswersheetError, BuildError

    words = sys.argv[1:] if arguments is None else list(arguments)
    options = parser(*words[:1]).parse_args(words)
    options.words = words
    try:
        status = _handler(options.handler)(options)
        sys.stdout.flush()
    except AnswersheetError as error:
        return complain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        where = error.filename or "cannot write the output"  # a full disk names no file
        return complain(BuildError(f"{where}: {error.strerror}"))
    return status


def _handler(name: str) -> Callable[[Namespace], int]:
    """Import the function that a command names as `module:function`."""
    module, function = name.split(":")
    handler: Callable[[Namespace], int] = getattr(import_module(f"{__name__}.{module}"), function)
    return handler


def main() -> None:
    """The `answersheet` program. Unlike `run`, this changes settings of the whole process."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    statuses: list[int] = []
    atexit.register(_end_at_once, statuses)  # first, so that it runs after all others
    statuses.append(run())
    sys.exit(statuses[0])


def _end_at_once(statuses: list[int]) -> None:
    """If the command ran to its end, spare Python the freeing of every object and module."""
    if statuses:
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
        os._exit(statuses[0])

"""The command line: arguments, messages and exit statuses. Nothing below this layer prints."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from generator.cli.arguments import parser
from generator.cli.terminal import INTERRUPTED, complain
from generator.core.errors import AnswersheetError, BuildError


def run(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    options.words = sys.argv[1:] if arguments is None else arguments
    module, function = options.handler.split(":")
    try:
        status: int = getattr(import_module(f"generator.cli.{module}"), function)(options)
        sys.stdout.flush()
    except AnswersheetError as error:
        return complain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        return complain(BuildError(f"{error.filename}: {error.strerror}"))
    return status


def main() -> None:
    # Searches make up to a million objects that all stay alive, so frequent collections would only cost time.
    gc.set_threshold(200_000)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    status = run()
    gc.freeze()  # spares the exit a last collection
    sys.exit(status)

"""The one place that runs other programs."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from generator.core.errors import BuildError

INSTALL = {
    "pdflatex": "TeX (apt: texlive-latex-base texlive-latex-recommended lmodern; brew: texlive)",
    "xelatex": "xelatex and its fonts (apt: texlive-xetex fonts-dejavu-core fonts-wqy-microhei)",
}


class MissingProgram(BuildError):
    """A program, or a package of TeX, is not installed. The message says how to get it."""


class EngineFailed(BuildError):
    """An engine stopped at something in the source that it was given."""


def run(
    command: Sequence[str],
    seconds: float,
    stdin: bytes = b"",
    folder: Path | None = None,
    settings: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[bytes]:
    """Run a program with no shell, for at most `seconds`, with `settings` in its environment.

    A failure is the caller's to judge, from the status and the output.
    """
    program = command[0]
    environment = {**os.environ, **(settings or {})}
    try:
        return subprocess.run(
            command, input=stdin, cwd=folder, env=environment, capture_output=True, timeout=seconds
        )
    except FileNotFoundError:
        raise MissingProgram(f"{program} is not installed; install {INSTALL[program]}") from None
    except subprocess.TimeoutExpired:
        raise BuildError(
            f"{program} was stopped after {seconds:.0f} seconds; make the sheet smaller"
        ) from None

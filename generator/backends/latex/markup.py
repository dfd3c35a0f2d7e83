"""The type of trusted LaTeX, and the commands that end a line."""

from __future__ import annotations


class Tex(str):
    """LaTeX that is trusted. Templates escape everything else."""


BREAK = r"\Break{}"  # a line may end here
NEW_LINE = r"\newline{}"

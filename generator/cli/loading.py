"""Loading the one sheet of solve, check, match or variants."""

from __future__ import annotations

from argparse import Namespace

from generator.cli.arguments import limits
from generator.reading.nodes import Bounds
from generator.reading.source import read_bytes
from generator.spec.loader import load
from generator.spec.sheet import Sheet


def named_sheet(arguments: Namespace) -> Sheet:
    """Load the sheet that a command names, under its limits."""
    return load(read_bytes(arguments.sheet, Bounds()), str(arguments.sheet), limits(arguments))

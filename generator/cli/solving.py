"""The command solve."""

from __future__ import annotations

import sys
from argparse import Namespace

from generator.backends.terminal import document_lines
from generator.cli.arguments import limits
from generator.cli.terminal import Progress, json_text
from generator.compose.key import KeyComposer
from generator.core.words import BOLD, END_BOLD, plain
from generator.reading.source import Bounds, read_bytes
from generator.spec.loader import load
from generator.spec.sheet import Sheet


def read_sheet(arguments: Namespace) -> Sheet:
    return load(read_bytes(arguments.sheet, Bounds()), str(arguments.sheet), limits(arguments))


def solve(arguments: Namespace) -> int:
    with Progress("solving"):
        sheet = read_sheet(arguments)
        if arguments.json:
            parts = (
                f"  {json_text(name)}: {json_text(answers)}"
                for name, answers in sheet.answers().items()
            )
            text = "{\n" + ",\n".join(parts) + "\n}"
        else:
            text = "\n".join(document_lines(KeyComposer(sheet).document())).replace("\xa0", " ")
    if sys.stdout.isatty() and not arguments.json:
        text = text.replace(BOLD, "\x1b[1m").replace(END_BOLD, "\x1b[0m")
    print(text if arguments.json else plain(text))
    return 0

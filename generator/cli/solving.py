"""The command solve."""

from __future__ import annotations

import sys
from argparse import Namespace

from generator.backends.terminal import document_lines
from generator.cli.loading import named_sheet
from generator.cli.terminal import Progress, accepts_escapes
from generator.compose.key import KeyComposer
from generator.core.json_text import json_text
from generator.core.words import BOLD, END_BOLD, plain
from generator.spec.sheet import Sheet

_TERMINAL_BOLD, _TERMINAL_END_BOLD = "\x1b[1m", "\x1b[0m"


def solve(arguments: Namespace) -> int:
    with Progress("solving"):
        sheet = named_sheet(arguments)
        text = _as_json(sheet) if arguments.json else _as_key(sheet)
    print(text)
    return 0


def _as_json(sheet: Sheet) -> str:
    """One object, with a line for each part."""
    lines = [f"  {json_text(part)}: {json_text(found)}" for part, found in sheet.answers().items()]
    return "{\n" + ",\n".join(lines) + "\n}"


def _as_key(sheet: Sheet) -> str:
    """The key as plain text, with bold only at a terminal."""
    text = "\n".join(document_lines(KeyComposer(sheet).document())).replace("\xa0", " ")
    if accepts_escapes(sys.stdout):
        text = text.replace(BOLD, _TERMINAL_BOLD).replace(END_BOLD, _TERMINAL_END_BOLD)
    return plain(text)

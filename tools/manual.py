"""The sheets and commands that stand in the manual, for its pictures and its tests."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"
TUTORIAL_SHEET = "week3.yaml"


@dataclass(frozen=True)
class Step:
    """A command of the tutorial."""

    command: str
    output: str
    sheet: str  # as the reader has typed it by then; empty while it is still the starter


def fenced_blocks(page: str) -> list[tuple[str, str]]:
    """The language and the text of each block on a page."""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    return re.findall(r"^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def opening_sheet(topic: str) -> str:
    """The sheet with which a topic's page opens."""
    return fenced_blocks(topic)[0][1]


def tutorial_steps() -> Iterator[Step]:
    """Follow the tutorial: a `yaml` block adds to the sheet, and a `diff` changes one line."""
    sheet = ""
    for language, text in fenced_blocks("tutorial"):
        if language == "yaml":
            sheet += text
        elif language == "diff":
            old, new = (line[1:] for line in text.splitlines(keepends=True))
            if sheet.count(old) != 1:
                raise ValueError(f"the tutorial's sheet must have this line once: {old}")
            sheet = sheet.replace(old, new)
        elif language == "console":
            for run in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                command, _, output = run.partition("\n")
                yield Step(command, output, sheet)
        else:
            raise ValueError(f"a block of `{language}` in the tutorial would go untested")

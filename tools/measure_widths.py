"""Have TeX measure each character of our font, and rewrite the table of widths.

Run it as `python -m tools.measure_widths`.
"""

import json
import re
import subprocess
import tempfile
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

from generator.backends.latex.escape import PDFLATEX, Tex
from generator.backends.latex.maths import SPELLINGS
from generator.backends.latex.text import to_tex
from generator.backends.metrics import TABLE
from generator.core.words import strong
from generator.document.blocks import Block, Document, Paragraph
from generator.document.formula import Symbol
from generator.document.prose import Text, sentence
from generator.layout.metrics import EM, SIZE
from generator.pipeline.engines import Typesetter

# What is measured beyond pdflatex's own characters, by first and last code.
FOREIGN_RANGES = [
    (0xA1, 0x24F),  # Latin
    (0x386, 0x3CE),  # Greek
    (0x400, 0x4FF),  # Cyrillic
    (0x1E00, 0x1EFF),  # more Latin, with Vietnamese
    (0x2010, 0x203A),  # punctuation
]
VISIBLE_CATEGORIES = "LNPS"  # letters, numbers, punctuation and symbols


def measure(texts: Sequence[Text], engine: str, size: float = SIZE) -> list[float]:
    """The width of each text in points, in type of this size."""
    lines = [rf"x\fontsize{{{size}}}{{{size}}}\selectfont"]
    lines += (rf"\setbox0\hbox{{{to_tex(text)}}}\typeout{{WIDTH \the\wd0}}" for text in texts)
    loads_maths = Paragraph(sentence(Symbol("x")))
    blocks: list[Block] = [loads_maths, Paragraph(Tex("\n".join(lines)))]
    document = Document("T", "", "", "", "letter", None, "", False, blocks)
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "m.tex").write_text(
            Typesetter(document, "latex", None).latex_source.tex, encoding="utf-8"
        )
        command = [engine, "-halt-on-error", "m.tex"]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return [float(width) for width in re.findall(rb"WIDTH ([0-9.]+)pt", done.stdout)]


def native_characters() -> list[str]:
    return [character for character in PDFLATEX if character != "\n"]


def foreign_characters() -> list[str]:
    characters = [chr(code) for first, last in FOREIGN_RANGES for code in range(first, last + 1)]
    return [
        character
        for character in characters
        if character not in PDFLATEX and unicodedata.category(character)[0] in VISIBLE_CATEGORIES
    ]


def text_widths(styled: Callable[[str], str]) -> list[int]:
    """The native characters, by whichever engine sets each wider, and then the foreign ones."""
    native = [styled(character) for character in native_characters()]
    foreign = [styled(character) for character in foreign_characters()]
    widths = measure(native + foreign, "xelatex")
    for index, width in enumerate(measure(native, "pdflatex")):
        widths[index] = max(widths[index], width)
    return [in_table_units(width) for width in widths]


def symbol_widths() -> dict[str, int]:
    """Both engines set formulas in the same fonts, so one is enough."""
    widths = measure([sentence(Symbol(character)) for character in SPELLINGS], "pdflatex")
    return dict(zip(SPELLINGS, map(in_table_units, widths), strict=True))


def in_table_units(points: float) -> int:
    return round(points / SIZE * EM)


def main() -> None:
    table = {
        "characters": "".join(native_characters() + foreign_characters()),
        "regular": text_widths(str),
        "bold": text_widths(strong),
        "symbols": symbol_widths(),
    }
    TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

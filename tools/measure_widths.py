"""Have each engine measure each character of its font, and rewrite the table of widths.

Run it as `python -m tools.measure_widths`.
"""

import json
import re
import subprocess
import tempfile
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

import typst

from generator.backends.latex.characters import PDFLATEX
from generator.backends.latex.markup import Tex
from generator.backends.latex.maths import SPELLINGS
from generator.backends.latex.text import to_tex
from generator.backends.metrics import NARROWING, TABLE
from generator.backends.typst.escape import Typ
from generator.backends.typst.render import render
from generator.backends.typst.text import to_typst
from generator.core.words import strong
from generator.document.blocks import Block, Document, Paragraph
from generator.document.formula import MathSymbol
from generator.document.prose import Text, sentence
from generator.layout.metrics import EM, SIZE
from generator.layout.pager import SMALL_TEXT
from generator.pipeline.engines import Typesetter

# What is measured beyond pdflatex's own characters, by first and last code.
FOREIGN_RANGES = [
    (0xA1, 0x24F),  # Latin
    (0x386, 0x3CE),  # Greek
    (0x400, 0x4FF),  # Cyrillic
    (0x5D0, 0x5EA),  # Hebrew
    (0x1E00, 0x1EFF),  # more Latin, with Vietnamese
    (0x2010, 0x203A),  # punctuation
]
VISIBLE_CATEGORIES = "LNPS"  # letters, numbers, punctuation and symbols


def measure(texts: Sequence[Text], engine: str, size: float = SIZE) -> list[float]:
    """The width of each text in points, in type of this size."""
    if engine == "typst":
        return measure_by_typst(texts, size)
    lines = [rf"x\fontsize{{{size}}}{{{size}}}\selectfont"]
    lines += (rf"\setbox0\hbox{{{to_tex(text)}}}\typeout{{WIDTH \the\wd0}}" for text in texts)
    loads_maths = Paragraph(sentence(MathSymbol("x")))
    blocks: list[Block] = [loads_maths, Paragraph(Tex("\n".join(lines)))]
    document = document_of(blocks)
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "m.tex").write_text(
            Typesetter(document, "latex", None).latex_source.tex, encoding="utf-8"
        )
        command = [engine, "-halt-on-error", "m.tex"]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    return [float(width) for width in re.findall(rb"WIDTH ([0-9.]+)pt", done.stdout)]


def measure_by_typst(texts: Sequence[Text], size: float) -> list[float]:
    """The empty box keeps a space at the end."""
    widths = "".join(f"measure[{to_typst(text)}#box()].width.pt(), " for text in texts)
    asking = Typ(f"#set text({size}pt)\n#context metadata(({widths}))")
    document = document_of([Paragraph(asking)])
    source = render(document, Typesetter(document, "typst", None).pages, None)
    compiler = typst.Compiler(source.encode(), font_paths=typst.Fonts(include_system_fonts=False))
    found: list[float] = json.loads(compiler.query("metadata", field="value", one=True))
    return found


def document_of(blocks: list[Block]) -> Document:
    return Document("T", "", "", "", "letter", None, "", "", False, blocks)


def at_least_typsts(texts: Sequence[Text], widths: Sequence[float]) -> list[int]:
    """In the table's units. Typst's font does not narrow in the larger type of a table's cell."""
    in_figures = measure(texts, "typst")
    to_table = SIZE / SMALL_TEXT.size / NARROWING[SMALL_TEXT.size]
    in_cells = [width * to_table for width in measure(texts, "typst", SMALL_TEXT.size)]
    return [in_table_units(max(each)) for each in zip(widths, in_figures, in_cells, strict=True)]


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
    return at_least_typsts(native + foreign, widths)


def symbol_widths() -> dict[str, int]:
    """xelatex sets formulas in the same fonts as pdflatex."""
    symbols = [sentence(MathSymbol(character)) for character in SPELLINGS]
    widths = at_least_typsts(symbols, measure(symbols, "pdflatex"))
    return dict(zip(SPELLINGS, widths, strict=True))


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

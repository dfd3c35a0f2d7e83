"""Have TeX measure each character in the figures' font: `python -m tools.measure_widths` rewrites the table."""

import json
import re
import subprocess
import tempfile
import unicodedata
from pathlib import Path

from generator.backends.latex.escape import PDFLATEX, Tex, escape
from generator.backends.latex.render import render
from generator.core.words import BOLD, END_BOLD
from generator.document.blocks import Document, Paragraph
from generator.layout.metrics import SIZE, TABLE

RANGES = [(0xA1, 0x24F), (0x386, 0x3CE), (0x400, 0x4FF), (0x1E00, 0x1EFF), (0x2010, 0x203A)]


def measure(texts, engine):
    """Widths in points."""
    boxes = "".join(
        rf"\setbox0\hbox{{{escape(text)}}}\typeout{{WIDTH \the\wd0}}" + "\n" for text in texts
    )
    body = Tex(rf"x\fontsize{{{SIZE}}}{{{SIZE}}}\selectfont " + boxes)
    document = Document("T", "", "", "", "letter", None, "", False, [Paragraph(body)])
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "m.tex").write_text(render(document).tex, encoding="utf-8")
        done = subprocess.run(
            [engine, "-halt-on-error", "m.tex"], cwd=folder, capture_output=True, check=True
        )
    return [float(width) for width in re.findall(rb"WIDTH ([0-9.]+)pt", done.stdout)]


def main():
    native = [c for c in PDFLATEX if c not in (BOLD, END_BOLD, "\n")]
    wider = [chr(code) for low, high in RANGES for code in range(low, high + 1)]
    characters = native + [
        c for c in wider if c not in PDFLATEX and unicodedata.category(c)[0] in "LNPS"
    ]
    table = {"characters": "".join(characters)}
    for face, form in (("regular", "{}"), ("bold", BOLD + "{}" + END_BOLD)):
        widths = measure([form.format(c) for c in characters], "xelatex")
        for i, width in enumerate(measure([form.format(c) for c in native], "pdflatex")):
            widths[i] = max(widths[i], width)
        table[face] = [round(width / SIZE * 1000) for width in widths]
    TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

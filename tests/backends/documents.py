"""Documents made straight from blocks, as a topic would make them."""

from io import BytesIO
from pathlib import Path
from typing import Any

import pdfplumber
from pdfplumber.page import Page

from generator.document.blocks import Block, Document, Figure, Paragraph, Table
from generator.document.figures import TreeNode
from generator.document.formula import MathSymbol, Words, quotient, row, scripts
from generator.document.prose import sentence
from generator.pipeline.engines import Typesetter

# The text block on Letter, in points from the top left of the paper.
TOP_OF_TEXT, FOOT_OF_TEXT = 46, 738
LEFT_OF_TEXT, RIGHT_OF_TEXT = 61, 551

POSTERIOR = row("P(", Words("rain"), "∣ e) =", quotient("0.9 × 0.2", "0.26"))
BELLMAN = row(scripts(MathSymbol("max", "function"), "a"), scripts("∑", "s'"), "γ V(s')")
BAYES = Paragraph(sentence("By Bayes, ", POSTERIOR, "."), "answer")
UPDATES = Table(
    header=("State", sentence("Update ", scripts("V", "k+1"))),
    rows=(("cool", sentence(BELLMAN)), ("warm", sentence(quotient(7, 8), " at most"))),
    align="ll",
)


def document_of(*blocks: Block) -> Document:
    return Document("Title", "", "", "", "letter", None, "", "", False, list(blocks))


def worksheet_of(*blocks: Block) -> Document:
    return document_of(*blocks)._replace(worksheet=True)


def tex_of(document: Document) -> str:
    return Typesetter(document, "latex", None).latex_source.tex


def pdf_of(document: Document, templates: Path | None = None, engine: str = "latex") -> bytes:
    return Typesetter(document, engine, templates).pdf()


def pages_of(
    document: Document, templates: Path | None = None, engine: str = "latex"
) -> list[Page]:
    return pdfplumber.open(BytesIO(pdf_of(document, templates, engine))).pages


def words_of(page: Page) -> list[dict[str, Any]]:
    """From the top down, without the running foot."""
    words = page.extract_words(x_tolerance=1.5)
    return [word for word in words if word["top"] < FOOT_OF_TEXT]


def texts_on(page: Page) -> list[str]:
    return [word["text"] for word in words_of(page)]


def tower(number: int, levels: int, layout: str = "portrait") -> Figure:
    """A tree with one node on each level. Its root says `rootN`, and its caption `captionN`."""
    root = node = TreeNode(f"root{number}")
    for _ in range(levels - 1):
        node.children.append(TreeNode("node"))
        node = node.children[0]
    return Figure(root, f"caption{number}", number=number, layout=layout)


def filler(lines: int) -> str:
    """About so many lines of text."""
    return " ".join(["some more words"] * 6 * lines)

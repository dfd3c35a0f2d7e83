"""A document as a whole page, or some of its blocks as a fragment of another's."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256

from markupsafe import Markup

from generator.backends.html import answering
from generator.backends.html.pictures import InlinePictures, PictureFiles
from generator.backends.html.printer import FOLDER, BlockPrinter, fill
from generator.backends.views import key_title
from generator.core.records import NamedTuple
from generator.document.blocks import Block, Document, Heading
from generator.document.direction import with_titles_isolated


class HtmlFragment(NamedTuple):
    """Markup that needs no style sheet, and the pictures that it cites, by name."""

    markup: Markup
    files: dict[str, bytes]


def page(document: Document) -> str:
    """The whole file. Only a worksheet has a script."""
    title = key_title(document) if document.is_key else document.title
    return shell(title, body(document), is_interactive=document.worksheet)


def body(document: Document) -> Markup:
    """The `<main>` element, with the title block in it."""
    isolated = with_titles_isolated(document)
    printer = BlockPrinter(InlinePictures())
    preamble, *problems = map(printer.blocks, _by_problem(isolated.blocks))
    return fill("body", document=document, titles=isolated, preamble=preamble, problems=problems)


def shell(title: str, body: Markup, is_interactive: bool) -> str:
    """A page round any body. Its policy allows its own style and script, and nothing else."""
    style = (FOLDER / "page.css").read_text(encoding="utf-8")
    script = ""
    if is_interactive:
        style += answering.styles()
        script = answering.script()
    rules = ["default-src 'none'", "img-src data:", f"style-src {_source(style)}"]
    if is_interactive:
        rules.append(f"script-src {_source(script)}")
    rules += ["form-action 'none'", "base-uri 'none'"]
    whole = fill(
        "page",
        title=title,
        policy=Markup("; ".join(rules)),
        style=Markup(style),
        body=body,
        script=Markup(script),
        is_interactive=is_interactive,
    )
    return f"{whole}\n"


def fragment(blocks: Iterable[Block], prefix: str) -> HtmlFragment:
    """Each picture is a file of its own, whose address is its name after `prefix`."""
    pictures = PictureFiles(prefix)
    return HtmlFragment(BlockPrinter(pictures).blocks(blocks), pictures.files)


def _by_problem(blocks: Iterable[Block]) -> list[list[Block]]:
    """What comes before the first problem, and then each problem."""
    runs: list[list[Block]] = [[]]
    for block in blocks:
        if isinstance(block, Heading) and block.level == 0:
            runs.append([])
        runs[-1].append(block)
    return runs


def _source(text: str) -> str:
    """How a policy names an inline style or script."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"

"""A string with the marks of `core.words`, as HTML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup, escape

from generator.core.words import Span, Style, plain, spans

_TAGS: dict[Style, str] = {"bold": "strong", "italic": "em", "code": "code", "struck": "s"}
_ITALIC_LETTERS = re.compile("([𝑓𝑔ℎ𝑛]+)")  # of our own sentences; few fonts for text have them


def spans_html(pieces: Iterable[Span]) -> Markup:
    """Their text is escaped."""
    return Markup("").join(in_styles(escape(text), styles) for text, styles in printed(pieces))


def in_styles(markup: Markup, styles: tuple[Style, ...]) -> Markup:
    for style in reversed(styles):
        markup = Markup(f"<{_TAGS[style]}>{markup}</{_TAGS[style]}>")
    return markup


def printed(pieces: Iterable[Span]) -> Iterator[Span]:
    """Outside code, two spaces print as a quad, and an italic letter as a plain one in italics."""
    for text, styles in pieces:
        if "code" in styles:
            yield Span(text, styles)
            continue
        spaced = text.replace("  ", "\N{EM SPACE}")
        parts = _ITALIC_LETTERS.split(spaced)  # other text and such letters, by turns
        for position, part in enumerate(parts):
            if position % 2:
                yield Span(plain(part), (*styles, "italic"))
            elif part:
                yield Span(part, styles)


def unmarked(text: str) -> str:
    """For an attribute or a title, which can have no styles."""
    return "".join(span.text for span in spans(text))

"""A string with the marks of `core.words`, as HTML."""

from __future__ import annotations

from collections.abc import Iterable

from markupsafe import Markup, escape

from generator.core.words import Span, Style, spans

_TAGS: dict[Style, str] = {"bold": "strong", "italic": "em", "code": "code", "struck": "s"}


def spans_html(pieces: Iterable[Span]) -> Markup:
    """Their text is escaped."""
    return Markup("").join(
        in_styles(escape(spaced(piece)), piece.styles) for piece in pieces if piece.text
    )


def in_styles(markup: Markup, styles: tuple[Style, ...]) -> Markup:
    for style in reversed(styles):
        markup = Markup(f"<{_TAGS[style]}>{markup}</{_TAGS[style]}>")
    return markup


def spaced(span: Span) -> str:
    """Its text. Two spaces print as a quad, except in code."""
    if "code" in span.styles:
        return span.text
    return span.text.replace("  ", "\N{EM SPACE}")


def unmarked(text: str) -> str:
    """For an attribute or a title, which can have no styles."""
    return "".join(span.text for span in spans(text))

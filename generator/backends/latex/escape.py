"""Text into LaTeX, so that it prints and copies as typed."""

from __future__ import annotations

from functools import lru_cache

from generator.backends.latex.characters import escape_spans
from generator.backends.latex.leftward import leftward_tex
from generator.backends.latex.markup import Tex
from generator.core.words import spans
from generator.document.direction import has_leftward, names_isolated


@lru_cache(maxsize=20_000)
def escape(text: str) -> Tex:
    """LaTeX that prints `text`, whatever it holds."""
    if has_leftward(text):
        return Tex(leftward_tex([names_isolated(text)], is_leftward=False))
    return escape_spans(spans(text))

"""Where a line may end within a long word, and a page within code or a table, in either engine."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from generator.core.words import Span

LONGEST_UNBROKEN = 25  # characters of a word
MOST_UNBROKEN_LINES = 12  # of a table, of one of its rows, or of code
LONGEST_FOREIGN_STRETCH = 24  # characters with no break between them

_LONG_WORD = re.compile(rf"[^ \n]{{{LONGEST_UNBROKEN + 1},}}")
_LONG_WORD_STRETCH = 6  # characters between the breaks in a long word


def stretches(word: str, length: int = _LONG_WORD_STRETCH) -> list[str]:
    """A word cut into pieces of this length."""
    return [word[start : start + length] for start in range(0, len(word), length)]


def with_breaks(text: str, mark: str) -> str:
    """With `mark` wherever a line may end within a long word."""
    return _LONG_WORD.sub(lambda word: mark.join(stretches(word[0])), text)


def breaks_before(pieces: Iterable[Span]) -> Iterator[tuple[bool, Span]]:
    """Each span that has text, and whether a long word may break just before it."""
    unbroken = 0  # characters since the last place where a line may end
    for span in pieces:
        if not span.text:
            continue
        first_word = span.text.partition(" ")[0]
        may_break = bool(unbroken and first_word) and unbroken + len(first_word) > LONGEST_UNBROKEN
        yield may_break, span
        if may_break or " " in span.text:
            unbroken = 0
        unbroken += len(span.text.rpartition(" ")[2])


def is_inner(index: int, count: int) -> bool:
    """Whether a page that ends before this line leaves two lines or more on either side."""
    return 2 <= index <= count - 2

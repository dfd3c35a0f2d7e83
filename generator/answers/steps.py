"""The titles by which an answer numbers its steps: `1.`, `step 2:`, `t = 3` or `V4 =`."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import pairwise

from generator.answers.tokens import LINE_END, LINE_ENDS, SEPARATORS, Tokens, token
from generator.answers.unreadable import Unreadable
from generator.core.records import NamedTuple

_OF_ANY_STEP = ("step", "iteration", "iter", "round", "line")
_AFTER_A_TITLE = (":", "=", "≈", ".", ")", "|", ",", *LINE_ENDS)
_MOST_DIGITS = 6


class StepTitle(NamedTuple):
    """Its step's own tokens start at `end`. One with no word `is_bare`."""

    number: float
    end: int
    is_bare: bool = False


class TitledSteps(NamedTuple):
    numbers: list[float]
    steps: list[Tokens]


def with_index(word: str) -> tuple[str, int | None]:
    """`v_2` as `v` and 2."""
    found = re.fullmatch(rf"([^\W\d_]+)_?(\d{{1,{_MOST_DIGITS}}})", word)
    return (found[1], int(found[2])) if found else (word, None)


def _number_at(tokens: Tokens, index: int) -> float | None:
    """The limits of IDA* need not be whole."""
    word = tokens.word(index)
    return float(word) if re.fullmatch(rf"[0-9]{{1,{_MOST_DIGITS}}}(?:\.[0-9]+)?", word) else None


def title_at(tokens: Tokens, start: int, words: Collection[str]) -> StepTitle | None:
    """`words` are those for a step of this answer, besides the usual ones."""
    index = start + (tokens.word(start) == "after")
    stem, numbered = with_index(tokens.word(index))
    if stem not in words and stem not in _OF_ANY_STEP:
        return _bare_title_at(tokens, start)
    number: float | None = numbered
    if number is None:
        index = tokens.after(index + 1, ("=", "#", "^"))
        number = _number_at(tokens, index)
    end = index + 1
    is_call = tokens.word(end) in ("(", "[") and not tokens[end].is_spaced
    if number is None or is_call:
        return None
    if tokens.word(end) == "-" and tokens.word(end + 1) and tokens[end + 1].is_spaced:
        end += 1
    return StepTitle(number, end + (tokens.word(end) in _AFTER_A_TITLE))


def _bare_title_at(tokens: Tokens, start: int) -> StepTitle | None:
    index = start + (tokens.word(start) == "(")
    number, sign = _number_at(tokens, index), tokens.word(index + 1)
    if number is None or sign not in ((")",) if index > start else (".", ")", ":", "|")):
        return None
    return StepTitle(number, index + 2, is_bare=True)


def titled_steps(
    tokens: Tokens, words: Collection[str], may_skip: bool = False, may_repeat: bool = False
) -> TitledSteps:
    """An answer cut at its titles. They count up from 0 or 1, or with `may_skip` they only rise.

    With `may_repeat`, each line of a step may have its title again.
    """
    titles: list[tuple[int, StepTitle]] = []
    for index in tokens.outermost():
        if titles and index < titles[-1][1].end:
            continue
        title = title_at(tokens, index, words) if not index or tokens[index].is_spaced else None
        if not titles and not title:
            raise Unreadable
        if title and (not titles or _goes_on(tokens, index, title, titles[-1][1])):
            titles.append((index, title))
    if not titles:
        raise Unreadable
    ends = [index for index, _ in titles[1:]] + [len(tokens)]
    numbers: list[float] = []
    steps: list[Tokens] = []
    for (_, title), end in zip(titles, ends, strict=True):
        step = tokens[title.end : end].trimmed((*SEPARATORS, "then"))
        if may_repeat and numbers[-1:] == [title.number]:
            steps[-1] = Tokens([*steps[-1], token(LINE_END), *step])
        else:
            numbers.append(title.number)
            steps.append(step)
    refuse_disorder(numbers, may_skip)
    return TitledSteps(numbers, steps)


def refuse_disorder(numbers: list[float], may_skip: bool) -> None:
    if not numbers or not (may_skip or numbers[0] in (0, 1)):
        raise Unreadable
    for earlier, later in pairwise(numbers):
        if later <= earlier or not (may_skip or later == earlier + 1):
            raise Unreadable(f"step {later:g} comes after step {earlier:g}")


def _goes_on(tokens: Tokens, index: int, title: StepTitle, last: StepTitle) -> bool:
    """A bare number within a line is a title only if it is the next one, and follows its like."""
    if not title.is_bare or not last.is_bare:
        return title.is_bare == last.is_bare
    if tokens.word(index - 1) in LINE_ENDS:
        return True
    is_like_the_last = tokens[title.end - 1].text == tokens[last.end - 1].text != "|"
    return is_like_the_last and title.number == last.number + 1 and index > last.end

"""Remarks: what follows `because`, or stands in brackets. None may change the answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator
from itertools import pairwise

from generator.answers.tokens import LINE_ENDS, SEPARATORS, Token, Tokens
from generator.answers.unreadable import Doubtful
from generator.core.records import NamedTuple
from generator.core.words import quote, vocabulary

BECAUSE = ("because", "since")
SO = ("so", "thus", "hence", "therefore", "∴")
NEGATIONS = ("not", "no", "never", "nor", "neither", "none", "nothing", "non", "without")

# Words that leave an answer open, take it back, or turn it into another.
_HEDGES = vocabulary("""
    ? or maybe perhaps probably possibly presumably might may guess guessing think believe suppose
    unsure uncertain unclear sure idk dunno either alternatively alternative unless depends
    depending otherwise actually really instead rather wrong wrongly incorrect mistake typo oops
    idea clue wait sorry ignore kidding correction edit scratch meant although though however except
    changed mind thought provided assuming mostly sometimes usually partly partially almost
    somewhat apart aside besides
    reverse reversed backwards inverted negated opposite swapped flipped versa worst etc
    """)
# Harmless in a reason, but in brackets they add to the answer, bound it or scale it.
_AMENDMENTS = vocabulary("""
    and also plus minus times but if could should would too more less others negative squared half
    doubled twice hundred thousand million percent least most bound exclusive excluding false
    removed eliminated complement negation converse inverse fail fails avoid per last before
    unnormalised unnormalized skipped discarded dropped ignored kept visited evaluated explored
    win wins lose loses strictly outside excluded bottom unordered rejected second any some
    prior dominated limit
    """)
_HEDGING_PAIRS = (
    "other way", "vice versa", "right to", "so on", "that back", "it back", "not know", "ran out",
    "of time", "no time", "not get", "not finish", "50 /", "kind of", "sort of", "other than",
    "not attempted", "not answered", "no answer",
)  # fmt: skip
# After a negation, these make it deny the answer itself.
_OF_THE_ANSWER = vocabulary("so it this that true right correct answer always case")
_BEFORE_THOSE = ("the", "be", "my", "a", "an", "quite", "necessarily", "exactly")
_CLAUSE_ENDS = (*SEPARATORS, ".", ")", "!", "")
_PRECISION = r"(?i)(rounded )?(to )?\d ?(d\.?p\.?|s\.?f\.?|(decimal )?places?|decimals|digits)"
_SHORTEST_WORD_OF_PROSE = 3
_MOST_ENDINGS = 12  # of a reason, which are tried as answers of their own


class Remarks(NamedTuple):
    """An answer's own tokens, its remarks in brackets, and its reasons."""

    rest: Tokens
    asides: list[Tokens]
    reasons: list[Tokens]


def hedge_in(tokens: Tokens) -> str:
    """The first word that hedges, if any. The `or` of `less than or equal to` does not."""
    for word, following in pairwise([*tokens.words, ""]):
        if f"{word} {following}" in _HEDGING_PAIRS:
            return f"{word} {following}"
        if word in _HEDGES and following not in ("equal", "equals"):
            return word
    return ""


def is_loaded(word: str) -> bool:
    """Whether a word could change what an answer says."""
    return word in _HEDGES or word in _AMENDMENTS or word in NEGATIONS


def refuse_hedges(remark: Tokens) -> None:
    if hedge := hedge_in(remark):
        raise Doubtful(f"{quote(hedge)} leaves the answer in doubt")


def refuse_denial(reason: Tokens, own_words: Container[str] = ()) -> None:
    """`it is not` and `not the best move` deny an answer. `no path is cheaper` does not."""
    for index, each in enumerate(reason):
        if each.word in NEGATIONS:
            denied = reason.word(reason.after(index + 1, _BEFORE_THOSE))
            is_of_answer = each.word != "no" and (denied in _OF_THE_ANSWER or denied in own_words)
            if is_of_answer or denied in _CLAUSE_ENDS:
                raise Doubtful(f"{quote(reason.source)} denies the answer")


def refuse_amendment(aside: Tokens) -> None:
    refuse_hedges(aside)
    if aside.word(0) == "and" or any(is_loaded(word) and word != "and" for word in aside.words):
        raise Doubtful(f"the remark {quote(aside.source)} may change the answer")


def endings(reason: Tokens) -> Iterator[Tokens]:
    """The reason and its last clauses, any of which might be another answer."""
    breaks = (*SEPARATORS, *SO, ".", "and", "but", "then")
    starts = [index + 1 for index in reason.outermost() if reason[index].word in breaks]
    for start in [0, *starts[-_MOST_ENDINGS:]]:
        if ending := reason[start:].trimmed((*SEPARATORS, ".")):
            yield ending


def remarks_in(
    tokens: Tokens, mentions: Callable[[Tokens], bool], may_hedge: bool = False
) -> Remarks:
    """Brackets that `mention` something that could be part of the value are no remark."""
    rest, reasons = _without_reasons(tokens, mentions)
    kept: list[Token] = []
    asides = []
    for index, end in pairwise([*rest.outermost(), len(rest)]):
        inside = rest[index + 1 : end - 1]
        is_apart = index and rest[index].is_spaced and rest[index:end].is_group
        is_remark = is_apart and rest[index].text in "(["
        if is_remark and re.fullmatch(_PRECISION, inside.source):
            asides.append(inside)
            continue
        if is_remark and _is_prose(inside):
            if not may_hedge:
                refuse_hedges(inside)
            if not mentions(inside):
                asides.append(inside)
                continue
        kept += rest[index:end]
    return Remarks(Tokens(kept).trimmed((*SEPARATORS, ".")) if asides else rest, asides, reasons)


def _is_prose(tokens: Tokens) -> bool:
    has_word = any(t.text.isalpha() and len(t.text) >= _SHORTEST_WORD_OF_PROSE for t in tokens)
    return has_word or bool(hedge_in(tokens))


def _without_reasons(
    tokens: Tokens, mentions: Callable[[Tokens], bool]
) -> tuple[Tokens, list[Tokens]]:
    """A reason ends with its line, but goes on over lines that could not be part of the value."""
    kept: list[Token] = []
    reasons: list[list[Token]] = []
    is_in_reason = False
    position = 0
    for line in tokens.cut(LINE_ENDS):
        line_end = tokens[position + len(line) : position + len(line) + 1]
        position += len(line) + 1
        start = _start_of_reason(line)
        if start is not None:
            value = line[:start].without_last((",", ";", ".", "-", ":"))
            if not kept and not value and mentions(line[:start][:1]):  # the class `-`
                value = line[:1]
            kept += [*value, *line_end]
            reasons.append(list(line[start + 1 :]))
        elif is_in_reason and not mentions(line):
            reasons[-1] += line
            continue
        else:
            kept += [*line, *line_end]
        is_in_reason = start is not None
    return (Tokens(kept).trimmed() if reasons else tokens), list(map(Tokens, reasons))


def _start_of_reason(line: Tokens) -> int | None:
    """The index of its `because`, of the `as` of `5, as …`, or of a bracket round such a reason."""
    for index in line.outermost():
        before, word, following = (line.word(index + offset) for offset in (-1, 0, 1))
        is_bracket = word == "(" and following in BECAUSE and line.group_end(index) == len(line)
        if word in BECAUSE or is_bracket or ((before, word) == (",", "as") and following != "well"):
            return index
    return None

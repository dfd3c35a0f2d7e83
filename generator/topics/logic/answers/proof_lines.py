"""Reading the lines of a refutation, without judging them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topic.notation import Unreadable, as_text
from generator.topics.logic.answers.clauses import (
    EMPTY_WORDS,
    Literals,
    literals_of,
    normalised,
    read_formula,
    with_depths,
)
from generator.topics.logic.sentences.names import meant_symbol

MOST_LINES = 2000
_LONGEST_LINE = 5000
_MOST_ENDS_TRIED = 12

_NUMBER = r"(?<!\w)(?:[CcLlRrSs#])?(\d{1,6})(?!\w)"
# `5.`, `(5)`, `C5:`, or `5` in a column of its own.
_LABEL = r"(?i)(?:line |step |clause |#)?[(\[]?(\d{1,6})(?:[.):\],]+|\s)\s*|[CLRS](\d{1,6})[.:)]\s*"
_LABEL_IN_A_LINE = r"(?<=[\s,])(?<!\d, )(?<!and )(?<!from )(?=\d{1,6}[.)] )"
# `Resolve 1 and 2 on R to get`, or `1, 2:`.
_REASON_FIRST = (
    r"(?i)(?:from |res\w* ?)?[(\[]?\d+\)? ?(?:,|and|with|\+|&) ?\(?\d+[)\]]?(?: on \w+)?"
    r" ?(?::|[-=]>|[→⇒⊢=]|,? ?(?:gives?|yields?|to get|we get)\b:?)\s*"
)
_GIVEN = (
    r"(?i:\b(?:given|kb|knowledge|premis\w*|sentences?|negat\w*|neg|goal|query|conclusion"
    r"|assum\w*|axioms?|facts?|hypothes\w*|cnf|input)\b)"
)
_SOURCE = r"(?i)\b(?:sentences?|premises?|kb|axioms?|formulas?|cnf of)\W*\d+"
_HEADING = (
    r"(?i)\W*(?:line|no|step|number|clauses?|proof|refutation|resolution|premises|given|kb"
    r"|knowledge|negated?|convert|cnf|the|we|so|therefore|thus|hence|qed)\b.*|[-=_|:+ ]*"
)
_END_OF_OPERAND = r"\w+|[)\]}□◻☐▢■∅⊥]"
_WORDS_IN_CLAUSES = r"(?i)v|f|or|not|and|implies|iff|true|false|l?not|neg|lor|vee|bot|box|square"


class TypedLine(NamedTuple):
    """`clause` is None if the line has some other formula. `cited` are numbers of lines."""

    number: int
    clause: Literals | None
    cited: tuple[int, ...]
    is_given: bool  # as the line itself says


TypedProof = tuple[TypedLine, ...]


def read_lines(node: Node, symbols: Sequence[str]) -> TypedProof:
    """Up to the first empty clause. Headings and remarks between the lines are passed over."""
    texts = [text for whole in _texts(node) for text in _split(normalised(whole))]
    if len(texts) > MOST_LINES or any(len(text) > _LONGEST_LINE for text in texts):
        raise Unreadable(f"it is past the limit of {MOST_LINES:,} lines, or has too long a line")
    lines: list[TypedLine] = []
    for text in texts:
        try:
            lines.append(_line(text, lines[-1].number + 1 if lines else 1, symbols))
        except Unreadable:
            if re.fullmatch(_HEADING, text) and not re.match(_LABEL, text):
                continue
            raise
        if lines[-1].clause == frozenset():
            break
    if not lines:
        raise Unreadable
    return tuple(lines)


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    elif isinstance(node, Pairs):
        for key, value in node.entries():
            if re.fullmatch(_LABEL, f"{key.text}:"):
                yield f"{key.text}: {_item_text(value)}"
            elif isinstance(value, Items) and re.fullmatch(_HEADING, key.text):
                yield from map(_item_text, value.items)
            else:
                yield f"{key.text}: {as_text(value)}"
    else:
        yield from map(_item_text, node.items)


def _item_text(node: Node) -> str:
    """One line of a list or a mapping, which may be as the JSON has it."""
    if not isinstance(node, Pairs):
        return as_text(node)
    clause = node.get("clause")
    if clause is None:
        text = as_text(node)
        return text[1:-1] if ":" in text else text
    number, reason = node.get("line"), node.get("from") or node.get("parents")
    label = f"{as_text(number)}. " if number else ""
    why = as_text(reason) if reason else ""
    return f"{label}{as_text(clause)} from {'given' if why == '[]' else why}"


def _split(text: str) -> list[str]:
    """At line ends and semicolons, and before each number that starts a line within a line."""
    lines = []
    for line in text.split("\n"):
        starts = {found.start() for found in re.finditer(_LABEL_IN_A_LINE, line)}
        if not re.match(r"\s*\d+[.)] ", line):
            starts = set()
        marked = []
        for index, (sign, depth) in enumerate(with_depths(line)):
            if (
                not depth
                and index in starts
                and re.search(r"\D\D", line[max(0, index - 4) : index])
            ):
                marked.append("\n")
            marked.append("\n" if sign == ";" and not depth else sign)
        lines += "".join(marked).split("\n")
    stripped = (" ".join(line.split()).lstrip("|•").removeprefix("- ").strip() for line in lines)
    return [line for line in stripped if line]


def _line(text: str, number: int, symbols: Sequence[str]) -> TypedLine:
    if not re.match(_REASON_FIRST, text) and (label := re.match(_LABEL, text)):
        number = int(label[1] or label[2])
        text = text[label.end() :].lstrip("| \t")
    if first := re.match(rf"{_REASON_FIRST}|{_GIVEN}[\w ]*:\s*", text):
        text = f"{text[first.end() :]} from {first[0]}"
    clause, reason = _clause_and_reason(text, symbols)
    numbers = re.finditer(_NUMBER, re.sub(_SOURCE, "", reason))
    cited = tuple(int(found[1]) for found in numbers if not _is_symbol(found[0], symbols))
    is_given = bool(re.search(_GIVEN, reason)) and not cited and "resol" not in reason.lower()
    return TypedLine(number, clause, cited, is_given)


def _is_symbol(word: str, symbols: Sequence[str]) -> bool:
    """Whether a word such as `C1` names the symbol that is resolved, and not a line."""
    return not word.isdigit() and meant_symbol(word, symbols) is not None


def _clause_and_reason(text: str, symbols: Sequence[str]) -> tuple[Literals | None, str]:
    """The clause is the longest start of the text that is a formula."""
    empty = re.match(rf"[(\[{{<]?({EMPTY_WORDS})\b", text)
    if empty and empty[1] not in symbols:
        return frozenset(), text[empty.end() :]
    ends = []
    for found in re.finditer(_END_OF_OPERAND, text):
        if found[0][0].isalnum() and not _may_be_in_clause(found[0], symbols):
            break
        ends.append(found.end())
    for end in ends[::-1][:_MOST_ENDS_TRIED]:
        with suppress(Unreadable):
            formula = read_formula(text[:end], symbols)
            if _continues_clause(text[end:], symbols):
                break
            return literals_of(formula), text[end:]
    raise Unreadable(f"{quote(text)} does not start with a clause of this question's symbols")


def _may_be_in_clause(word: str, symbols: Sequence[str]) -> bool:
    spelt = unicodedata.normalize("NFKC", word)
    return bool(re.fullmatch(_WORDS_IN_CLAUSES, word) or meant_symbol(spelt, symbols))


def _continues_clause(reason: str, symbols: Sequence[str]) -> bool:
    """Whether it starts with a literal that has been mistyped, or lacks its connective."""
    found = re.match(r"\s*(?P<joined>[|∨&∧^]+|v |or )?\s*[~¬!]?(?P<word>[^\W\d]\w*)", reason)
    if not found or re.match(rf"{_GIVEN}|res|from|by", found["word"]):
        return False
    return bool(found["joined"]) or found["word"] in symbols

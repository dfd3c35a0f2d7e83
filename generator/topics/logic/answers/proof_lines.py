"""Reading the lines of a refutation, without judging them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from generator.contract.notation import Unreadable, as_text
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.logic.answers.clauses import (
    EMPTY_WORDS,
    Literals,
    literals_of,
    normalised,
    read_formula,
    with_depths,
)
from generator.topics.logic.sentences.names import meant_symbol
from generator.topics.logic.sentences.tree import FALSE, Sentence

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
_NO_PROOF = (
    r"(?i)^(?:\d+[.)] )?(?:so |thus |hence )?(?:none|no|fails?|stuck)(?:$|[.,:;!]| \()|\bsaturat"
    r"|\bno (?:such |new |more |further |other )*"
    r"(?:proof|refutation|clause|resol|contradiction|empty)"
    r"|\bnothing (?:new|more|else|follows)|\bcounter-? ?(?:model|example)|⊭|\|/="
    r"|(?:not|n't|never) (?:be )?(?:entail|follow|prov|deriv|reach|refut)"
)
_ENDS_A_PROOF = r"(?:\d+[.)] )?(?:[□⊥]|\{\})[,.]"  # as in `□, so no more clauses are needed`
_AIM = r"(?i)(?:query|goal|conclusion) ?:"
_SETS_A_VALUE = r"(?i)\W*\w+ ?= ?(?:true|false|[tf01])\b"
_GIVES = r"[-=]=?>|[→⇒⊢=:]|\b(?:gives?|giving|yields?|to get|to give|we get)\b:?"
_NEXT_STEP = rf"(?i)((?:{_GIVES}) ?\{{[^{{}}]*\}})[,.] (?=\{{)|[,.] (?:then )?(?=resolve [^\d])"
_RESOLVE = r"(?i)\W*?(?:resol\w+(?: of)?|res|from)\b ?"
_BETWEEN_PARENTS = r"(?i)[+,&∧]|\b(?:with|and)\b|(?<=\}) ?(?=\{)"


class TypedLine(NamedTuple):
    """`cited` are numbers of lines. `parents` are clauses that it writes out in their place."""

    number: int
    formula: Sentence
    cited: tuple[int, ...]
    is_given: bool  # as the line itself says
    parents: tuple[Literals, ...] = ()
    may_be_aim: bool = False  # as in `Query: Q`, with no number

    @property
    def clause(self) -> Literals | None:
        """None if the line has some other formula."""
        return literals_of(self.formula)


class TypedProof(NamedTuple):
    """It `gives_up` if it concludes that there is no proof."""

    lines: tuple[TypedLine, ...]
    gives_up: bool = False


def read_lines(node: Node, symbols: Sequence[str]) -> TypedProof:
    """Up to the first empty clause. Headings and remarks between the lines are passed over."""
    texts = [text for whole in _texts(node) for text in _split(normalised(whole, symbols))]
    if len(texts) > MOST_LINES or any(len(text) > _LONGEST_LINE for text in texts):
        raise Unreadable(f"it is past the limit of {MOST_LINES:,} lines, or has too long a line")
    lines: list[TypedLine] = []
    gives_up, remark = False, ""
    unread: list[Unreadable] = []
    for text in texts:
        says_no_proof = bool(re.search(_NO_PROOF, text))
        gives_up |= says_no_proof
        if re.match(_SETS_A_VALUE, text):
            continue
        try:
            line = _line(text, lines[-1].number + 1 if lines else 1, symbols)
        except Unreadable as error:
            if not says_no_proof and (re.match(_LABEL, text) or not re.fullmatch(_HEADING, text)):
                if not gives_up:
                    raise
                unread.append(error)
            remark = text
            continue
        if says_no_proof and not (line.cited or line.parents or re.match(_ENDS_A_PROOF, text)):
            continue
        lines.append(line._replace(may_be_aim=bool(re.match(_AIM, text))))
        remark = ""
        if line.clause == frozenset():
            if unread:
                raise unread[0]
            return TypedProof(tuple(lines))
    if not gives_up and (remark or not lines):
        raise Unreadable(f"it is not clear what {quote(remark)} concludes" if lines else "")
    return TypedProof(tuple(lines), gives_up)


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
    for line in re.sub(_NEXT_STEP, "\\1\n", text).split("\n"):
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
    if step := _written_out(text, number, symbols):
        return step
    if first := re.match(rf"{_REASON_FIRST}|{_GIVEN}[\w ]*:\s*", text):
        text = f"{text[first.end() :]} from {first[0]}"
    formula, reason = _clause_and_reason(text, symbols)
    numbers = re.finditer(_NUMBER, re.sub(_SOURCE, "", reason))
    cited = tuple(int(found[1]) for found in numbers if not _is_symbol(found[0], symbols))
    is_given = bool(re.search(_GIVEN, reason)) and not cited and "resol" not in reason.lower()
    parents = () if cited else _parents(reason.strip(), symbols)
    return TypedLine(number, formula, cited, is_given, parents)


def _written_out(text: str, number: int, symbols: Sequence[str]) -> TypedLine | None:
    """A step such as `{P, Q} + {~P} => {Q}` or `Resolve P | Q with ~P to get Q`."""
    gives = re.search(_GIVES, text)
    if not gives or not (parents := _parents(text[: gives.start()], symbols)):
        return None
    formula, _ = _clause_and_reason(text[gives.end() :].strip(), symbols)
    return TypedLine(number, formula, (), False, parents)


def _parents(text: str, symbols: Sequence[str]) -> tuple[Literals, ...]:
    """Two clauses, or nothing. Without a verb or braces, `A & B` may start a rule instead."""
    verb = re.match(_RESOLVE, text)
    text = re.sub(r"(?i) on \w+$", "", text[verb.end() if verb else 0 :].strip(" ,."))
    depths = [depth for _, depth in with_depths(text)]
    joins = (
        found for found in re.finditer(_BETWEEN_PARENTS, text) if not depths[found.start() - 1]
    )
    for join in islice(joins, _MOST_ENDS_TRIED):
        with suppress(Unreadable):
            first = literals_of(read_formula(text[: join.start()], symbols))
            second = literals_of(read_formula(text[join.end() :], symbols))
            if first is None or second is None:
                continue
            if verb or text.startswith("{") or any(each.negated() in second for each in first):
                return first, second
    return ()


def _is_symbol(word: str, symbols: Sequence[str]) -> bool:
    """Whether a word such as `C1` names the symbol that is resolved, and not a line."""
    return not word.isdigit() and meant_symbol(word, symbols) is not None


def _clause_and_reason(text: str, symbols: Sequence[str]) -> tuple[Sentence, str]:
    """The clause is the longest start of the text that is a formula."""
    empty = re.match(rf"[(\[{{<]?({EMPTY_WORDS})\b", text)
    if empty and empty[1] not in symbols:
        return FALSE, text[empty.end() :]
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
            return formula, text[end:]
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

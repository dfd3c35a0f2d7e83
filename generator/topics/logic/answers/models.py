"""Models as students type them: by their true symbols, by literals, or by a value for each."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.contract.forms import Count
from generator.contract.forms.numbers import Numeral
from generator.contract.notation import Unreadable, as_text, without_numbering
from generator.core.words import quote
from generator.reading.lists import split_outside_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.logic.answers.columns import truth_values
from generator.topics.logic.sentences.names import meant_symbol, with_indices_joined
from generator.topics.logic.sentences.parser import BadFormula, parse
from generator.topics.logic.sentences.tree import Not, Symbol

# What stands in any brackets, but those of a subscript such as `B_(1,2)`.
_SUBSCRIPT = r"_[({][^(){}]*[)}]"
_GROUP = rf"(?<!_)[\[({{]((?:{_SUBSCRIPT}|[^\[\](){{}}])*)[\])}}]"
_BETWEEN_GROUPS = r"(?i)[\s,;.|∨\[\]{}]|\b(?:and|or|v)\b"
_SETTING = r"(?P<name>.+?) *[=:] *(?P<value>\w+)"
_NO_SYMBOL = ("∅", "none", "-")
# The ` of 8` of `5 of 8`, or the `/8` of `5/8`.
_OF_ALL = r"(?i)(?<=[\ds]) ?(?:/|(?:out )?of(?: the| all)?) ?(?P<rows>\d[\d,]*\d|\d)(?: rows)?"


class CountOfModels(Count):
    """It may say how many `rows` there are in all."""

    def __init__(self, rows: int) -> None:
        self.rows = rows

    def read(self, node: Node) -> Numeral:
        if not isinstance(node, Scalar):
            return super().read(node)
        text = node.text
        share = re.search(_OF_ALL, text)
        if share and "=" not in text[share.end() :]:
            if share["rows"].replace(",", "") == str(self.rows):
                text = text[: share.start()] + text[share.end() :]
            elif re.fullmatch(r"\d+", text[: share.start()]):
                raise Unreadable(f"there are not {share['rows']} rows in all")
        return super().read(node._replace(text=re.sub(r"(?i)(?<=\d) models?\b", "", text)))


def read_models(node: Node, symbols: Sequence[str]) -> list[frozenset[str]]:
    """The true symbols of each."""
    return [_model(text, symbols) for text in _texts(node, symbols)]


def _texts(node: Node, symbols: Sequence[str]) -> list[str]:
    """One for each model. To YAML `{A, B}` is a list too, so a flat list on one line is one."""
    if isinstance(node, Pairs):
        return _in_text(as_text(node), symbols)
    if not isinstance(node, Items):
        return _in_text(node.text, symbols)
    if len({item.place.line for item in node.items}) == 1:
        return _in_text(", ".join(map(as_text, node.items)), symbols)
    return [text for item in node.items for text in _in_text(as_text(item), symbols)]


def _in_text(text: str, symbols: Sequence[str]) -> list[str]:
    text = with_indices_joined(re.sub("(?<=[₀-₉]), ?(?=[₀-₉])", "_", text), symbols)
    text = without_numbering(text.strip()).rstrip(".").replace("∅", "{}")
    groups: list[str] = re.findall(_GROUP, text)
    if groups and not re.sub(_BETWEEN_GROUPS, "", re.sub(_GROUP, "", text)):
        return [model for group in groups for model in _in_group(group, symbols)]
    lines = [line for line in re.split(r"[;\n|∨]| or ", text) if line.strip()]
    return [model for line in lines for model in _in_line(line, symbols)]


def _in_group(group: str, symbols: Sequence[str]) -> list[str]:
    """Brackets hold one model, but for those round a whole set such as `{AB, A}`."""
    pieces = split_outside_brackets(group, ",")
    return pieces if any(_run_together(piece, symbols) for piece in pieces) else [group]


def _in_line(line: str, symbols: Sequence[str]) -> list[str]:
    """Commas part whole models, as in `TF, FF` or `A & B, A & ~B`, or else the values of one."""
    pieces = split_outside_brackets(line, ",")
    words = [word for word in re.split(r"[\s,]+", line) if word]
    if all(_as_row(word, symbols) for word in words):
        return words
    if any(_run_together(word, symbols) for word in words):
        return pieces if len(pieces) > 1 else words
    are_whole = all(_as_row(piece, symbols) or re.search("[&∧^]", piece) for piece in pieces)
    is_spaced = " and " not in line and any(len(_pieces(piece)) > 1 for piece in pieces)
    is_one = len(_pieces(line)) == len(symbols) and re.search("[=:~¬!]", line)
    return pieces if are_whole or (is_spaced and not is_one) or len(symbols) == 1 else [line]


def _run_together(word: str, symbols: Sequence[str]) -> list[str]:
    """The literals of `ABC` or `A~BC`. Empty unless it is several, and nothing else."""
    if meant_symbol(word.lstrip("~¬!"), symbols) or _as_row(word, symbols):
        return []
    names = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)))
    literals = re.findall(f"(?i)[~¬!]?(?:{names})", word)
    is_a_word = word.lower() in ("and", "not") and word.islower()
    return literals if len(literals) > 1 and "".join(literals) == word and not is_a_word else []


def _as_row(text: str, symbols: Sequence[str]) -> list[bool] | None:
    """The values of `T F T`, unless those letters are symbols."""
    values = truth_values(text)
    if not values or len(values) != len(symbols):
        return None
    return None if set(re.findall(r"\w+", text)) <= set(symbols) else values


def _model(text: str, symbols: Sequence[str]) -> frozenset[str]:
    if row := _as_row(text, symbols):
        return frozenset(name for name, value in zip(symbols, row, strict=True) if value)
    if text.strip() in _NO_SYMBOL and text.strip() not in symbols:
        return frozenset()
    literals = [
        each for piece in _pieces(text) for each in _run_together(piece, symbols) or [piece]
    ]
    settings = [_setting(literal) for literal in literals]
    values = {meant_symbol(name, symbols) or name: value for name, value in settings}
    if len(set(settings)) > len(values):
        raise Unreadable(f"{quote(text)} gives a symbol two values")
    missing = [name for name in symbols if name not in values]
    if missing and not all(values.values()):
        raise Unreadable(f"{quote(text)} gives no value to {quote(missing[0])}")
    return frozenset(name for name, value in values.items() if value)


def _pieces(text: str) -> list[str]:
    """Spaces part them too, but for those in `A = T` and `not A`."""
    text = re.sub(r"\s*([=:])\s*", r"\1", re.sub(r"(?i)\bnot\s+|[~¬!]\s*", "~", text))
    pieces = split_outside_brackets(re.sub(r"(?i)\band\b|[\s&∧^]", ",", text), ",")
    return [piece for piece in pieces if piece]


def _setting(piece: str) -> tuple[str, bool]:
    """A symbol with its value."""
    typed = re.fullmatch(_SETTING, piece)
    values = truth_values(typed["value"]) if typed else [True]
    if not values or len(values) > 1:
        raise Unreadable
    try:
        literal = parse(typed["name"] if typed else piece)
    except BadFormula:
        raise Unreadable from None
    match literal:
        case Symbol(name):
            return name, values[0]
        case Not(Symbol(name)):
            return name, not values[0]
    raise Unreadable

"""Reading a number for each setting of some variables: a bare list, or rows with labels."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from generator.contract.forms import one_of
from generator.contract.forms.abbreviations import abbreviations
from generator.contract.notation import Unreadable, in_groups
from generator.core.words import count, quote
from generator.topics.probability.answers.names import term_named, value_named
from generator.topics.probability.net import Event, Net
from generator.topics.probability.queries import Misread, event_of, meant_variable

# A value for each variable, in the order in which the net lists them.
Setting = tuple[str, ...]

_POWER_OF_TEN = r" ?[×x*·] ?10\^?(?:-\d+|[({]-\d+[)}])"
_FROM_ONE = rf"1 - (?=[\d.]+{_POWER_OF_TEN})"
_NUMBER = rf"(?:{_FROM_ONE})?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+|{_POWER_OF_TEN}|/\d+)?(?: ?%)?"
_OPERATOR = r"(?:\)* ?[-+*×·x/] ?\(*|\)+ ?\(+)"
# The `0.9 × 0.7 + 0.1 =` before a result.
_WORKING = rf"(?<![\w.(])\(*{_NUMBER}(?:{_OPERATOR}{_NUMBER}){{1,100}}\)* ?[=≈]"
# The `f1(` or `P(` that opens a row's label.
_OPENING = r"(?<!\w)[^\W\d][\w{}]*\("
# `, because …` or ` (the prior)` after a number.
_REMARK = (
    r"(?<=[\d%>\]])(?:,? (?:because|since|as|which)\b.*"
    r"| \((?!or |not )[^()\d]*\)(?! ?[:=]? ?\d))"
)
_WORD = r"[^\W_][\w{}]*"
_SIGN = r"(?:[-+~¬!]|not )"
_FILLER = ("and", "is", "for", "if", "when", "about", "with", "given", "then", "so", "next")


def _tokens(text: str, net: Net, columns: Sequence[str]) -> list[str]:
    """Labels and numbers. `TF` is two labels."""
    values = sorted({value for name in columns for value in net[name].values}, key=len)
    known = rf"{one_of(*map(re.escape, reversed(values)))}(?!\w|[./]\d)"
    named = one_of(*map(re.escape, columns))
    equation = rf"(?i:{named}) ?= ?{_SIGN}?{one_of(known, _WORD)}(?!\w|[./]\d)"
    other_equation = rf"[^\W\d]\w* ?= ?{_SIGN}?[^\W\d]\w*"
    patterns = [rf"-?{_NUMBER}(?!\w)", other_equation, f"{_SIGN}?{_WORD}"]
    if columns:
        patterns = [equation, known, *patterns]
    text = re.sub(_REMARK, lambda remark: _labels_in(remark[0], net, columns), text)
    for aside in (_WORKING, _OPENING):
        text = re.sub(aside, " ", text)
    tokens: list[str] = []
    for token in re.findall(one_of(*patterns), text):
        if token in values or token in net:
            tokens.append(token)
        elif re.fullmatch("(?i)[tf]+", token):
            tokens += token
        elif token.lower() not in _FILLER:
            tokens.append(token)
    return tokens


def _is_value(word: str, net: Net, columns: Sequence[str]) -> bool:
    for name in columns:
        with suppress(Misread, Unreadable):
            value_named(word, net[name])
            return True
    return False


def _labels_in(remark: str, net: Net, columns: Sequence[str]) -> str:
    """The remark itself if it is a list or has only values, as in `0.3 (rain)`; else a space."""
    words = re.findall(_WORD, remark)
    is_list = len(words) > 1 and remark.count(",") == len(words) - 1 and remark.endswith(")")
    return remark if is_list or all(_is_value(word, net, columns) for word in words) else " "


def _is_number(token: str) -> bool:
    return bool(re.fullmatch(f"-?{_NUMBER}", token))


def header_of(line: str, net: Net, scope: Sequence[str]) -> list[str] | None:
    """The variables in the order of a table's columns, if the line is its header."""
    if re.search(r"[=≈:¬~+]|(?<![\w{])\.?\d", line):
        return None
    columns = []
    short = abbreviations(scope)
    for word in re.findall(_WORD, re.sub(rf"{_OPENING}[^()]*\)", " ", line)):
        if word not in net and _is_value(word, net, scope) and word.lower() not in short:
            return None
        with suppress(Misread):
            columns.append(meant_variable(short.get(word.lower(), word), net))
    columns = [name for name in dict.fromkeys(columns) if name in scope]
    return columns if columns and len(columns) == len(scope) else None


def _label(token: str, net: Net, open_columns: Sequence[str]) -> Event:
    """A bare value belongs to the next column, and any other label names its variable."""
    if open_columns:
        with suppress(Misread):
            return {open_columns[0]: value_named(token, net[open_columns[0]])}
    try:
        name, value = term_named(token, net)
    except Misread:
        raise Unreadable(f"{quote(token)} is no value that can stand here") from None
    return event_of({name: value}, net)


def _labelled(
    tokens: Sequence[str], net: Net, columns: Sequence[str], evidence: Event
) -> list[tuple[Event, str]]:
    rows: list[tuple[Event, str]] = []
    event: dict[str, str] = {}
    for token in tokens:
        open_columns = [name for name in columns if name not in event]
        if not open_columns and _is_number(token):
            rows.append((event, token))
            event = {}
            continue
        for name, value in _label(token, net, open_columns).items():
            if name in open_columns:
                event[name] = value
            elif evidence.get(name) != value:
                raise Unreadable(f"{quote(token)} does not belong in its row")
    if event:
        raise Unreadable("its last row has no number")
    return rows


def _labels_first(tokens: list[str], width: int) -> list[str]:
    """Those of `0.3 rain, 0.7 sun` or `<0.3, 0.7> for rain and sun`, in the usual order."""
    numbers = [token for token in tokens if _is_number(token)]
    labels = [token for token in tokens if not _is_number(token)]
    if not _is_number(tokens[0]) or _is_number(tokens[-1]) or len(labels) != width * len(numbers):
        return tokens
    rows = zip(in_groups(labels, width), numbers, strict=True)
    return [token for row, number in rows for token in (*row, number)]


def in_turn(numbers: Sequence[str], net: Net, columns: Sequence[str]) -> list[tuple[Setting, str]]:
    """Numbers with no labels, the last of the `columns` changing fastest."""
    size = net.size(columns)
    if len(numbers) != size:
        raise Unreadable(f"it has {count(len(numbers), 'number')} for {count(size, 'row')}")
    places = [columns.index(name) for name in net.in_order(columns)]
    settings = (tuple(setting[place] for place in places) for setting in net.settings(columns))
    return list(zip(settings, numbers, strict=True))


def read_rows(
    text: str, net: Net, columns: Sequence[str], evidence: Event
) -> list[tuple[Setting, str]]:
    """Each number as it is typed, with its setting. A header may put the `columns` in its order.

    The text is in its `plain_spelling`.
    """
    lines = []
    for line in text.split("\n"):
        if header := header_of(line, net, columns):
            columns = header
        else:
            lines.append(line)
    tokens = _tokens("\n".join(lines), net, columns)
    if not any(map(_is_number, tokens)):
        return []
    are_all_numbers = all(map(_is_number, tokens))
    if are_all_numbers and len(tokens) != net.size(columns) * (len(columns) + 1):
        return in_turn(tokens, net, columns)
    listed = net.in_order(columns)
    rows = _labelled(_labels_first(tokens, len(columns)), net, columns, evidence)
    return [(tuple(event[name] for name in listed), number) for event, number in rows]

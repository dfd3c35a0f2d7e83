"""The ways to write a quantifier with its variables, brought to one.

Afterwards each is followed by tokens of the kind `variable`, and perhaps by a `dot`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from generator.core.words import quote
from generator.reading.sentences.first_order_tokens import BOUNDED, QUANTIFIERS
from generator.reading.sentences.tokens import BadFormula, SentenceToken
from generator.reading.sentences.tree import EXISTS

LETTER = r"[^\W\d_](?:_?\d+)?['′]*"  # `x`, `x1` or `x'`

_STARTS_A_FORMULA = ("symbol", "not", "open", "true", "false", *QUANTIFIERS)
_ENDS_AN_OPERAND = ("symbol", "close", "true", "false")
_SIDES = ("equals", "differs")
_RAISED_DOTS = ("·", "•", "⋅", r"\cdot")
_TURNED_LETTERS = r"(?:[AEV][u-z]\d*)+"  # `AxEy`


def with_variables_declared(typed: Iterable[SentenceToken]) -> list[SentenceToken]:
    """The letter v between two operands becomes an `or` too."""
    ahead = list(typed)
    done: list[SentenceToken] = []
    while ahead:
        token = ahead.pop(0)
        before = done[-1].kind if done else ""
        if token.text in ("v", "V") and before in _ENDS_AN_OPERAND:
            token = token._replace(kind="or")
        elif token.kind == "symbol":
            _refuse_turned_letters(token, done, ahead)
        if token.kind not in QUANTIFIERS:
            done.append(token)
            continue
        variables = _take_variables(token, ahead)
        if before == "open" and ahead[0].kind == "close":  # `(∀x)`
            del done[-1], ahead[0]
        done += (token, *variables)
        if ahead[0].text == ":" and ahead[1].kind == "symbol" and _ends_a_sort(ahead[2]):
            raise BadFormula(ahead[1].offset, f"a sort after `:` {BOUNDED}")
        if ahead[0].kind == "comma" or ahead[0].text in _RAISED_DOTS:
            ahead[0] = ahead[0]._replace(kind="dot")
    return done


def _refuse_turned_letters(
    name: SentenceToken, done: list[SentenceToken], ahead: list[SentenceToken]
) -> None:
    """`Ex(a, b)` is an atom, but `Ex P(x)`, `Ex(P(x))`, `(Ex)P(x)` and `(x)P(x)` are not."""
    before = [token.kind for token in done[-2:]]
    is_alone = before[-1:] == ["open"] and before[0] != "symbol" and ahead[0].kind == "close"
    rest = ahead[1:] if is_alone else ahead
    is_turned = re.fullmatch(_TURNED_LETTERS, name.text) or (is_alone and name.text in [*"xyz"])
    if not is_turned or rest[0].text in ("v", "V"):
        return
    if rest[0].kind in (*_STARTS_A_FORMULA, "dot") and (is_alone or not _starts_arguments(rest)):
        fault = f"{quote(name.text)} is not read as a quantifier"
        raise BadFormula(name.offset, f"{fault}; write `forall x` or `exists x`")


def _ends_a_sort(token: SentenceToken) -> bool:
    """Whether the name before it is the `S` of `∀x:S P(x)`, since no atom could end there."""
    return token.kind in ("symbol", "not", "dot", "comma", *QUANTIFIERS) and token.text != "v"


def _starts_arguments(ahead: list[SentenceToken]) -> bool:
    kinds = [token.kind for token in ahead[:3]]
    return kinds in (["open", "symbol", "comma"], ["open", "symbol", "close"])


def _take_variables(sign: SentenceToken, ahead: list[SentenceToken]) -> list[SentenceToken]:
    in_brackets = ahead[0].kind == "open"
    if in_brackets:
        del ahead[0]
    if sign.kind == EXISTS and ahead[0].text in ("^", "="):
        raise BadFormula(sign.offset, "a count is not read; write `exists! x` for exactly one")
    if ahead[0].kind != "symbol" or not ahead[0].text[0].isalpha():
        fault = f"{quote(sign.text)} has no variable"
        raise BadFormula(sign.offset, f"{fault}; name one, as in `forall x. P(x)`")
    variables = _take_glued(ahead)
    while True:
        after_comma = ahead[0].kind == "comma"
        rest = ahead[1:] if after_comma else ahead
        if rest[0].text == "in" and rest[1].kind == "symbol":
            raise BadFormula(rest[0].offset, f"`in` {BOUNDED}")
        if not _is_another_variable(rest, after_comma, in_brackets):
            break
        ahead[:] = rest
        variables.append(ahead.pop(0))
    if in_brackets and ahead.pop(0).kind != "close":
        fault = f"this bracket after {quote(sign.text)} holds more than variables"
        raise BadFormula(sign.offset, f"{fault}; put them before it, as in `forall x (P(x))`")
    names = [each.text for each in variables]
    for index, each in enumerate(variables):
        if each.text in names[:index]:
            raise BadFormula(each.offset, f"{quote(each.text)} is listed twice; remove one")
    return [each._replace(kind="variable") for each in variables]


def _take_glued(ahead: list[SentenceToken]) -> list[SentenceToken]:
    """`∀xy` has two variables, and `∀xP(x)` has one, if it is those letters that are used."""
    word = ahead.pop(0)
    used = _used_as_terms([word, *ahead])
    letters: list[str] = []
    rest = word.text
    while (found := re.match(LETTER, rest)) and found[0] in used and found[0] not in letters:
        letters.append(found[0])
        rest = rest[found.end() :]
    if word.text in used or not letters:
        return [word]
    if rest:
        if not rest[0].isupper() and (len(letters) > 1 or not _is_glued(word, ahead[0])):
            fault = f"it is not clear which variables {quote(word.text)} has"
            raise BadFormula(word.offset, f"{fault}; write them as in `forall x, y. P(x, y)`")
        ahead.insert(0, SentenceToken("symbol", rest, word.offset + len(word.text) - len(rest)))
    return [word._replace(text=letter) for letter in letters]


def _is_glued(name: SentenceToken, following: SentenceToken) -> bool:
    return following.kind == "open" and following.offset == name.offset + len(name.text)


def _is_another_variable(ahead: list[SentenceToken], after_comma: bool, in_brackets: bool) -> bool:
    """Whether the next token is the `y` of `∀x y`, and not the start of what is said of `x`."""
    if ahead[0].kind != "symbol" or not ahead[0].text[0].isalpha():
        return False
    name, following = ahead[:2]
    if in_brackets or following.kind in ("dot", "comma"):
        return True
    is_used = name.text in _used_as_terms(ahead[1:])
    is_letter = name.text.islower() and bool(re.fullmatch(LETTER, name.text))
    if _is_glued(name, following):
        return is_used and (after_comma or is_letter)
    if following.kind == "open":
        is_likely = is_letter and (after_comma or name.text >= "u")
        return is_used or (is_likely and not _starts_arguments(ahead[1:]))
    if following.kind in _STARTS_A_FORMULA:
        return is_used or (after_comma and following.text not in ("v", "V"))
    return is_used and is_letter and (following.kind == "close" or following.text in _RAISED_DOTS)


def _used_as_terms(tokens: list[SentenceToken]) -> set[str]:
    """The names that stand as an argument or as a side of an equation."""
    kinds = ["", "", *(token.kind for token in tokens), ""]
    used = set()
    for index, token in enumerate(tokens):
        earlier, before, _, after = kinds[index : index + 4]
        starts = before == "comma" or (earlier, before) == ("symbol", "open")
        is_placed = (starts and after in ("comma", "close")) or before in _SIDES or after in _SIDES
        if token.kind == "symbol" and is_placed and after != "open":
            used.add(token.text)
    return used

"""Reading numbers that may be rounded: decimals, per cent and powers of ten, of any length."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction

from generator.contract.forms.base import one_of
from generator.contract.forms.numbers import NUMBER
from generator.contract.notation import Unreadable
from generator.core.errors import Place
from generator.core.numbers import MINUSES
from generator.core.records import NamedTuple
from generator.core.rounding import as_given
from generator.core.words import quote
from generator.reading.lists import split_outside_brackets
from generator.reading.nodes import Scalar

_MOST_DIGITS = 50_000

_LOWERED = str.maketrans("⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "+-0123456789")
_RAISED = "[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
# `\frac{9}{11}`.
_TEX_FRACTION = r"\\[dt]?frac\{(-?[\d.]+)\}\{([\d.]+)\}"
_OTHER_SPELLINGS = {
    r"\times": "×", r"\cdot": "×", r"\approx": "≈", r"\langle": "<", r"\rangle": ">", r"\%": "%",
    "$": "", "⟨": "<", "⟩": ">", "〈": "<", "〉": ">", "~=": "≈", "≃": "≈", "≅": "≈",
    "∣": "|", ":=": "=", "←": "=", "->": "→", "=>": "→", "\N{NO-BREAK SPACE}": " ",
}  # fmt: skip

_DECIMAL = r"(?:\d+(?:\.\d+)?|\.\d+)"
# The `e-5` of `2e-5`, or the `× 10^-5`, `x 10^(-5)` or `* 10**-5` of the same.
_POWER = r"(?:[eE]| ?[×xX*·] ?10 ?(?:\^|\*\*|(?=-)) ?)(?:[-+]?\d{1,5}|[({][-+]?\d{1,5}[)}])"
_PER_CENT = r" ?(?:%|per ?cent\b)"
# `-0.25`, `9/11`, `2.5 × 10^-7`, `28.4%` or `1 - 2 × 10^-9`.
_ONE_NUMBER = (
    rf"(?P<from_one>1 - (?={_DECIMAL}{_POWER}))?(?P<sign>[-+]?)(?P<figures>{_DECIMAL})"
    rf"(?:(?P<power>{_POWER})| ?/ ?(?P<divisor>{_DECIMAL}))?(?P<per_cent>{_PER_CENT})?"
    r"(?:\.\.\.|…)?"
)
# The comma of `0,28`, but none of `0,2,8` or `0.5,1`.
_DECIMAL_COMMA = r"(?<![\d.])(?<!\d,)(\d+),(\d+)(?![\d/]|[.,]\d)"
# `1,024` or `12,345.6`.
_THOUSANDS = r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?"

_ABOUT = r"(?:about|approx(?:imately|\.)?|roughly|around|exactly)"
_BEFORE_THE_RESULT = rf"(?i)[=≈:→]|~(?= ?[-.\d])|\b(?:is|are|equals|gives|get|{_ABOUT})(?!\w)"
_OPENS_A_REMARK = one_of(
    r",? (?:because|since|as|for|with|by|after|using|from|which|rounded|to \d+ [a-z])",
    r"\.\s+(?=[a-z][^=≈]*$)",
    r" -+ (?=[a-z]{2})",
    r" \((?![^=≈]*\)[^=≈]*[=≈])(?!or |not )",
    r",? so (?![^=≈]*[=≈])",
)
_REMARK = rf"(?is)(?<=[\d%…>\])]){_OPENS_A_REMARK}.*"
# All but the last number of `α<1, 3> = <0.25, 0.75>, so 0.25`.
_CONCLUSION = rf"(?is)^.*>[,;]? (?:so|thus|hence|therefore),? (?={_DECIMAL}%?\.?$)"
# `0.3 or 0.4`, `not 0.3` or `at most 0.3`.
_HEDGE = r"(?i)[\d%]\)?,? \(?or\b|\b(?:not|least|most|than) [-.\d]"
# The `0.28, ` of `P(b) = 0.28, P(c) = 0.72`.
_EARLIER_RESULT = r"(?i)[\d%] ?(?:[,;]| and)\s+(?!so\b|then\b|thus\b|hence\b|therefore\b)"
# The `0.28 c` of `b = 0.28 c = 0.72`.
_RESULT_AND_LABEL = r" ?[-+]?[\d.,/]*\d%?[\s,;]+[-+~¬]?[^\W\d]\w* ?"
_VECTOR = r"[<(\[](?P<vector>[^<>()\[\]]*[,; ][^<>()\[\]]*)[>)\]]"
_NORMALISING = r"(?:α|\\?alpha|∝|[Nn]ormali[sz]ed?|1/Z)"
# `α<1, 3>`, `<1, 3>/4` or `1/4 × <1, 3>`.
_SCALED = (
    rf"(?:(?:[^<>]*(?=∝))?(?P<normalised>{_NORMALISING})|\(?(?P<factor>{_DECIMAL}/{_DECIMAL})\)?)?"
    rf"[ ×*·]*{_VECTOR}(?: ?/ ?(?P<divisor>{_DECIMAL}))?\.?"
)
_BETWEEN_NUMBERS = r"(?i)(?:[\s,;|&<>()\[\]{}→#~≈]|\b(?:and|then|wall|x)\b|\.$)*"


class Written(NamedTuple):
    """A number as it was typed. `last_place` is what 1 in its last digit is worth, or 0 if exact.

    `significant` counts its digits from the first that is not 0. One that `is_worked_out` was
    left as arithmetic on decimals, which may have been rounded.
    """

    value: Fraction
    last_place: Fraction = Fraction(0)
    significant: int = 0
    is_worked_out: bool = False

    def __str__(self) -> str:
        return str(as_given(self.value))


def plain_spelling(text: str) -> str:
    """With one spelling for each sign, and without TeX."""
    text = re.sub(_TEX_FRACTION, r"\1/\2", text.translate(MINUSES))
    text = re.sub(_RAISED, lambda raised: "^" + raised[0].translate(_LOWERED), text)
    for other, ours in _OTHER_SPELLINGS.items():
        text = text.replace(other, ours)
    return text.strip()


def with_decimal_points(text: str) -> str:
    return re.sub(_DECIMAL_COMMA, r"\1.\2", text)


def _decimal(figures: str) -> Fraction:
    """By way of `Decimal`, since `int` refuses a text of more than 4,300 digits."""
    if len(figures) > _MOST_DIGITS:
        raise Unreadable(f"a number is past the limit of {_MOST_DIGITS:,} digits")
    return Fraction(Decimal(figures))


def _written(number: re.Match[str]) -> Written:
    unit = Fraction(1, 100) if number["per_cent"] else Fraction(1)
    if number["power"]:
        unit *= Fraction(10) ** int(re.findall(r"[-+]?\d+", number["power"])[-1])
    value = _decimal(number["figures"]) * unit * (-1 if number["sign"] == "-" else 1)
    if number["divisor"]:
        divisor = _decimal(number["divisor"])
        if not divisor:
            raise Unreadable("it divides by 0")
        return Written(value / divisor, is_worked_out="." in number[0])
    whole, _, places = number["figures"].partition(".")
    significant = len((whole + places).lstrip("0"))
    return Written(
        1 - value if number["from_one"] else value, unit / 10 ** len(places), significant
    )


def result_in(working: str) -> str:
    """What follows the last `=` or the like, without any remark after it."""
    working = re.sub(r"[ \t]+", " ", working)
    if re.search(_HEDGE, working):
        raise Unreadable("it gives no single answer")
    working = re.sub(_CONCLUSION, "= ", working)
    *steps, result = re.split(_BEFORE_THE_RESULT, re.sub(_REMARK, "", working))
    for step in steps[1:] if len(steps) > 1 and re.search(r"[^\W\d]", steps[0]) else steps:
        outside = re.sub(r"[(<\[{].*[)>\]}]", "", step)
        if re.search(_EARLIER_RESULT, outside) or re.fullmatch(_RESULT_AND_LABEL, outside):
            raise Unreadable("it gives more than one answer")
    return result.strip()


def one_number(text: str) -> Written:
    """A number that may follow its working, and be followed by a remark."""
    result = result_in(plain_spelling(text)).strip("*").rstrip(".,; ")
    result = re.sub(r"^[\[{(<]([^()\[\]{}<>]*)[)\]}>]$", r"\1", result).strip()
    if re.fullmatch(_THOUSANDS, result):
        result = result.replace(",", "")
    number = re.fullmatch(_ONE_NUMBER, with_decimal_points(re.sub("^- ", "-", result)))
    if number:
        return _written(number)
    if "\n" in result or len(split_outside_brackets(result, ",;")) > 1:
        raise Unreadable
    worked_out = NUMBER.read(Scalar(Place(), result)).value
    if isinstance(worked_out, float):
        raise Unreadable
    return Written(Fraction(worked_out), is_worked_out="." in result)


def scaled_numbers(text: str) -> list[Written]:
    """Those of a vector that is still to be normalised or divided. Of any other text, none."""
    scaled = re.fullmatch(_SCALED, text)
    if not scaled or not (scaled["normalised"] or scaled["factor"] or scaled["divisor"]):
        return []
    values = [number.value for number in bare_numbers(scaled["vector"])]
    factor = one_number(scaled["factor"] or "1").value
    divisor = sum(values) if scaled["normalised"] else _decimal(scaled["divisor"] or "1")
    if not divisor:
        raise Unreadable("it divides by 0")
    return [Written(value * factor / divisor, is_worked_out="." in text) for value in values]


def bare_numbers(text: str) -> list[Written]:
    """Those of a list, a row or a grid that has nothing else in it."""
    found: list[Written] = []
    end = 0
    for number in re.finditer(_ONE_NUMBER, text):
        _refuse_words(text[end : number.start()])
        if found and number.start() == end:
            raise Unreadable
        found.append(_written(number))
        end = number.end()
    _refuse_words(text[end:])
    return found


def _refuse_words(gap: str) -> None:
    if not re.fullmatch(_BETWEEN_NUMBERS, gap):
        word = re.search(r"[^\W\d]\w*", gap)
        raise Unreadable(f"{quote(word[0])} means nothing here" if word else "")

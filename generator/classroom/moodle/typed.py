"""What a typed box accepts: the roundings of a number, and the spellings of a text."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from decimal import Context, Decimal
from fractions import Fraction
from itertools import product

from generator.classroom.moodle.cloze import Alternative, literally
from generator.classroom.moodle.probing import NeedsAPerson
from generator.core.numbers import INFINITY, parse_number
from generator.core.rounding import magnitude

Accepts = Callable[[str], bool]

_LISTED_ROUNDINGS = 3  # from the shortest that is right; a longer one is within the tolerance
_PLACES_TRIED = 16  # after a number's first digit
_FLOAT_DIGITS, _FLOAT_POWER = 14, 300  # of a number that Moodle stores
_PLAIN_POWERS = range(-4, _FLOAT_DIGITS)
_TOLERANCE = Fraction(55, 100)  # of a last place: half, and the error of the number that is stored
_TRAILING_ZEROS = 3
_SIGNS = {"≤": ("<=", "≤", "=<"), "≥": (">=", "≥", "=>")}
_INFINITIES = ("inf", "infinity", "infinite", "∞", "+inf", "+∞")
_BLANKS = ("_", "0", ".", "-", "x", "b")
_BRACKETS = ("{}", "({})", "[{}]")
# What may stand between the items of a row, and between rows.
_GAPS = (
    *product(("", " "), ("/", " / ", " ", ",", ", ")),
    *product((",", ", "), ("/", " / ")),
    ("", ""),
    (",", ","),
    (", ", ", "),
)


def numerical(right: str, accepts: Accepts) -> list[Alternative]:
    """The number itself, and each shorter rounding that is right."""
    value = parse_number(right)
    if not isinstance(value, int | Fraction) or abs(magnitude(Fraction(value))) > _FLOAT_POWER:
        raise NeedsAPerson("it has a number that Moodle cannot hold")
    value = Fraction(value)
    roundings, places = _roundings(value, accepts)
    places = min(places, _FLOAT_DIGITS - 2 - magnitude(value))
    near = round(value, places + 1)
    tolerance = Fraction(0)
    if round(value, places) != value:
        tolerance = _TOLERANCE / Fraction(10) ** places
    shorter = dict.fromkeys(_for_moodle(Fraction(each)) for each in roundings)
    exact = Alternative(_for_moodle(near), tolerance=_for_moodle(tolerance))
    return [exact, *(Alternative(text) for text in shorter if text != exact.text)]


def _roundings(value: Fraction, accepts: Accepts) -> tuple[list[str], int]:
    """The shortest ones that are right, and the number of places that follows theirs."""
    first = max(0, -magnitude(value))
    for places in range(first + _PLACES_TRIED):
        if _ends_within(value, places):
            return [], places
        if 2 < places < first - 1:  # it would be 0 again
            continue
        if any(map(accepts, _rounded(value, places))):
            break
    # A small number may be right as 0.00, and is then right at every length up to its digits.
    last = max(places + _LISTED_ROUNDINGS, first + 2)
    texts = (text for each in range(places, last) for text in _rounded(value, each))
    return [text for text in dict.fromkeys(texts) if accepts(text)], last


def _ends_within(value: Fraction, places: int) -> bool:
    return (value * Fraction(10) ** places).denominator == 1


def _rounded(value: Fraction, places: int) -> list[str]:
    """A half may go either way."""
    scaled, half = value * 10**places, Fraction(1, 2)
    units = dict.fromkeys([math.floor(scaled + half), math.ceil(scaled - half)])
    return [f"{Decimal(f'{each}e-{places}'):f}" for each in units]


def _for_moodle(value: Fraction) -> str:
    context = Context(prec=_FLOAT_DIGITS)
    number = context.normalize(context.divide(value.numerator, value.denominator))
    return f"{number:f}" if magnitude(value) in _PLAIN_POWERS else f"{number:e}"


def number_spellings(right: str, accepts: Accepts) -> Iterator[str]:
    """Patterns for a short answer that is a number or a bound. Any other text is only itself."""
    sign = right[0] if right[:1] in _SIGNS else ""
    value = parse_number(right.removeprefix(sign))
    if value is None:
        yield literally(right)
        return
    leads = [lead + gap for lead in _SIGNS[sign] for gap in ("", " ")] if sign else [""]
    numbers = list(_as_typed(value, lambda text: accepts(sign + text)))
    yield from (lead + number for lead in leads for number in numbers)


def _as_typed(value: Fraction | float, accepts: Accepts) -> Iterator[str]:
    if abs(value) == INFINITY:
        yield from _INFINITIES if value > 0 else ("-inf", "-infinity", "-∞")
        return
    value = Fraction(value)
    decimals, places = _roundings(value, accepts)
    if _ends_within(value, places):
        for more in range(_TRAILING_ZEROS + 1):
            decimals += _rounded(value, places + more)
    else:
        cut = Fraction(math.trunc(value * 10**places), 10**places)
        decimals += [*_rounded(value, places), f"{_rounded(cut, places)[0]}*"]
    decimals += [text.rstrip("0").rstrip(".") for text in decimals if "." in text]
    for text in dict.fromkeys([str(value), *decimals]):
        yield from (text, re.sub(r"^(-?)0\.", r"\1.", text), text.replace("-", "−"))
    if value > 0:
        yield f"+{value}"
    if value.denominator == 1 and accepts(f"{value.numerator:,}"):
        yield f"{value.numerator:,}"


def name_spellings(right: str) -> list[str]:
    """Candidates for a name such as `0,3` or `283/164/7_5`. Like names get them in like order."""
    rows = [re.split(r",? |,", row) for row in right.strip("()").split("/")]
    if len(rows) > 1 and all(len(row) == 1 for row in rows):
        rows = [list(row[0]) for row in rows]
    found = [right]
    for blank in _BLANKS if "_" in right else _BLANKS[:1]:
        for within, between in _GAPS:
            text = between.join(within.join(row) for row in rows).replace("_", blank)
            found += (brackets.format(text) for brackets in _BRACKETS)
    return found


def phrase_spellings(right: str) -> list[str]:
    """Candidates for a few plain words."""
    words = re.sub(r"(?i)^(?:an?|the) (?=\w{3})", "", right)
    phrases = (right, words, words.replace("-", " "), words.replace(" ", "-"))
    return [
        article + re.sub("['’]", apostrophe, phrase) + stop
        for phrase in phrases
        for apostrophe in "'’"
        for article in ("", "a ", "an ", "the ")
        for stop in ("", ".")
    ]

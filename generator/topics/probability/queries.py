"""Reading the terms of a query in the notations of different courses: `B | +j, ~M, W=rain`."""

from __future__ import annotations

import operator
import re
import unicodedata
from collections.abc import Sequence

from generator.core.errors import AnswersheetError
from generator.core.words import fold, listing, quote, suggest
from generator.reading.lists import without_brackets
from generator.reading.names import tidy
from generator.topics.probability.net import Net, Variable

Terms = dict[str, str | None]  # variables with their values; a bare one has None

_TRUE_WORDS, _FALSE_WORDS = ("true", "t", "yes", "y"), ("false", "f", "no", "n")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "_{}")

_CHANCE_OF = r"(?i)(?:p|pr|prob|ℙ) ?[(\[](?P<inside>.*)[)\]](?: ?= ?\?)?"
_BAR = r"[|∣]|\\mid\b| given "
_SEPARATOR = r"(?:[,;&∧∩^]| and )(?![^()\[\]]{0,60}[)\]])"  # but none within `(0, 10]`
# `B'`, `B^c`, `\bar{B}` and `notB`, which are how some courses say that B is false.
_COMPLEMENTS = (
    r"(.+?)(?:['′’ᶜ\u0304\u0305]|\^\{?c\}?)",
    r"\\(?:bar|overline) ?\{?(.+?)\}?",
    r"(?i)not?[-_]?(.+)",
)
_SIGNED = r"(?P<sign>[-+~¬!−–]|(?i:not) |\\neg |\\lnot ) ?(?P<name>.+)"
_NUMBER = r"-?[0-9]{1,20}(?:\.[0-9]{1,20})?"
_COMPARISONS = {
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    "<": operator.lt,
    ">": operator.gt,
}


class Misread(AnswersheetError):
    """A text that is no event of this net. The message has the fault and the remedy."""


def _alike(typed: str, known: Sequence[str]) -> list[str]:
    """The known names that a text may mean, though its capitals or subscripts differ."""
    typed = tidy(typed)
    if typed in known:
        return [typed]
    loose = typed.translate(_SUBSCRIPTS).casefold()
    return [name for name in known if name.translate(_SUBSCRIPTS).casefold() == loose]


def meant_variable(typed: str, net: Net) -> str:
    alike = _alike(typed, net.names)
    if len(alike) != 1:
        raise Misread(f"{quote(typed)} is not a variable of this net; {_remedy_for(typed, net)}")
    return alike[0]


def _remedy_for(unknown: str, net: Net) -> str:
    """The name nearest to `B'` is `B`, which is its opposite."""
    for pattern in _COMPLEMENTS:
        complement = re.fullmatch(pattern, unicodedata.normalize("NFD", unknown))
        for name in _alike(complement[1], net.names) if complement else ():
            if truth_values(net[name]):
                return f"if it means that {quote(name)} is false, write {quote(f'~{name}')}"
            return f"give a value, as in {quote(f'{name}={net[name].values[-1]}')}"
    return suggest(unknown, net.names)


def truth_values(variable: Variable) -> tuple[str, str] | None:
    """Its values for true and for false, if it has just those, under names such as yes and no."""
    true = [value for value in variable.values if fold(value) in _TRUE_WORDS]
    false = [value for value in variable.values if fold(value) in _FALSE_WORDS]
    if len(variable.values) == 2 and true and false:
        return true[0], false[0]
    return None


def meant_value(typed: str, variable: Variable) -> str:
    alike = _alike(typed, variable.values)
    if len(alike) == 1:
        return alike[0]
    if truth := truth_values(variable):
        true, false = truth
        if typed.casefold() in (*_TRUE_WORDS, "1", "+"):
            return true
        if typed.casefold() in (*_FALSE_WORDS, "0", "-"):
            return false
    signed = re.fullmatch(_SIGNED, typed)
    if signed and _is_named_value(signed["name"], variable):
        return _signed_value(signed["sign"], signed["name"], variable)
    fault = f"{quote(typed)} is not a value of {quote(variable.name)}"
    raise Misread(f"{fault}; {suggest(typed, variable.values)}")


def _is_named_value(typed: str, variable: Variable) -> bool:
    """A sign before a number is no negation."""
    return typed in variable.values and typed[0].isalpha()


def _signed_value(sign: str, value: str, variable: Variable) -> str:
    """`~sun` is the other value, if there is just one."""
    if sign == "+":
        return value
    first, *more = (other for other in variable.values if other != value)
    if more:
        fault = f"{quote(sign + value)} leaves several values of {quote(variable.name)}"
        raise Misread(f"{fault}; give one, as in {quote(f'{variable.name}={first}')}")
    return first


def read_term(text: str, net: Net) -> tuple[str, str | None]:
    """`B`, `b`, `~B`, `+b`, `W=rain`, or `rain` if only one variable has that value."""
    if text in net:
        return text, None
    owners = [variable.name for variable in net.variables if text in variable.values]
    signed = re.fullmatch(_SIGNED, text)
    if len(owners) == 1 and not (signed and _is_true_or_false(signed["name"], net)):
        return _lone_value(text, owners[0], net)
    _refuse_comparison(text, net)
    if "=" in text:
        return _equation(text, net)
    if signed:
        having = [each for each in net.variables if _is_named_value(signed["name"], each)]
        if len(having) == 1 and not _alike(signed["name"], net.names) and len(signed["name"]) > 1:
            return having[0].name, _signed_value(signed["sign"], signed["name"], having[0])
        return _signed(signed["sign"], _abbreviated(signed["name"], net), net)
    if owners and not _alike(text, net.names):
        fault = f"{quote(text)} is a value of several variables"
        raise Misread(f"{fault}; say which, as in {quote(f'{owners[0]}={text}')}")
    name = meant_variable(text, net)
    truth = truth_values(net[name])
    return name, truth[0] if truth and text.islower() else None


def _refuse_comparison(text: str, net: Net) -> None:
    """With the values that `N >= 1` stands for, if they are numbers."""
    found = re.fullmatch(rf"(.+?) ?({'|'.join(_COMPARISONS)}) ?({_NUMBER})", text)
    if not found or found[1] not in net:
        return
    name, holds, values = found[1], _COMPARISONS[found[2]], net[found[1]].values
    if all(re.fullmatch(_NUMBER, value) for value in values):
        meant = [f"{name}={value}" for value in values if holds(float(value), float(found[3]))]
        remedy = f"write {quote(' or '.join(meant))}" if meant else "give one of its values"
        raise Misread(f"{quote(text)} is a comparison; {remedy}")


def _abbreviated(typed: str, net: Net) -> str:
    """After a sign, `r` will do for the only variable that starts with R."""
    starting = [name for name in net.names if name[0].lower() == typed]
    return starting[0] if len(starting) == 1 else meant_variable(typed, net)


def _is_true_or_false(typed: str, net: Net) -> bool:
    return any(truth_values(net[name]) for name in _alike(typed, net.names))


def _lone_value(text: str, owner: str, net: Net) -> tuple[str, str]:
    namesakes = [name for name in _alike(text, net.names) if name != owner]
    if namesakes:
        choices = listing(map(quote, (namesakes[0], f"{owner}={text}")), "or")
        raise Misread(f"{quote(text)} could be a variable or a value; write {choices}")
    return owner, text


def _equation(text: str, net: Net) -> tuple[str, str]:
    left, _, right = (side.strip() for side in text.partition("="))
    if left.endswith(("!", "<", ">")):
        raise Misread(f"{quote(text)} is a comparison; give one value, as in `W=rain`")
    name = meant_variable(left, net)
    if re.fullmatch(rf"(?i)[-+~¬]? ?{re.escape(name)}", right) and right not in net[name].values:
        if right.casefold() in _FALSE_WORDS:
            return name, _false_namesake(right, net[name])
        _, value = read_term(right, Net([net[name]]))
        return name, value or meant_value("true", net[name])
    return name, meant_value(right, net[name])


def _false_namesake(typed: str, variable: Variable) -> str:
    """`F=F` is false. But `F=f` could be true, as `B=b` is."""
    truth = truth_values(variable)
    if truth and typed.islower():
        choices = listing((quote(f"{variable.name}={value}") for value in truth), "or")
        raise Misread(
            f"{quote(f'{variable.name}={typed}')} could be true or false; write {choices}"
        )
    return meant_value(typed, variable)


def _signed(sign: str, name: str, net: Net) -> tuple[str, str]:
    truth = truth_values(net[name])
    if not truth:
        raise needs_value(net[name])
    true, false = truth
    return name, true if sign == "+" else false


def needs_value(variable: Variable) -> Misread:
    example = quote(f"{variable.name}={variable.values[0]}")
    return Misread(f"{quote(variable.name)} is not true or false; give its value, as in {example}")


def refuse_raised_c(text: str, net: Net) -> None:
    """Else `B^c` would be B and C."""
    if raised := re.search(r"\b[A-Z]\w*\^\{?c\b\}?", text):
        meant_variable(raised[0], net)


def read_terms(text: str, net: Net) -> Terms:
    terms: Terms = {}
    refuse_raised_c(text, net)
    for piece in re.split(_SEPARATOR, " ".join(text.split())):
        if not piece.strip():
            continue
        name, value = read_term(tidy(piece.strip()), net)
        if name in terms:
            raise Misread(f"{quote(name)} appears twice; remove one")
        terms[name] = value
    return terms


def event_of(terms: Terms, net: Net) -> dict[str, str]:
    """A bare variable is true, or is left out if it cannot be."""
    event = {}
    for name, value in terms.items():
        truth = truth_values(net[name])
        if value is not None:
            event[name] = value
        elif truth:
            event[name] = truth[0]
    return event


def read_event(text: str, net: Net) -> dict[str, str]:
    """Terms that each have a value."""
    terms = read_terms(text, net)
    event = event_of(terms, net)
    for name in terms:
        if name not in event:
            raise needs_value(net[name])
    return event


def sides_of(text: str) -> list[str]:
    """What stands before and after each bar of `B | J` or `P(B | J)`."""
    text = without_brackets(" ".join(text.split()).strip("$ "))
    chance_of = re.fullmatch(_CHANCE_OF, text)
    return re.split(_BAR, chance_of["inside"] if chance_of else text)


def names_a_chance(text: str) -> bool:
    """Whether it is like `P(+a)` or `+a | -b`."""
    return bool(re.fullmatch(_CHANCE_OF, text.strip()) or re.search(_BAR, text))

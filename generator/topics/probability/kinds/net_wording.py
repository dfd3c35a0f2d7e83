"""What the placeholders of a net stand for, and whether a text spells that out instead."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from generator.core.numbers import Exact
from generator.core.rounding import as_given
from generator.reading.chances import parse_chance
from generator.topics.probability.net import Net, Query
from generator.topics.probability.printing import chance_plain, query_plain, terms_plain
from generator.topics.probability.solvers.separation import Names, Separation

# `0.3`, `3/10` or `30%`, whose sign has a backslash in maths.
_CHANCE = r"(?<![\w.])(?:\d*\.\d+|\d+/\d+|\d+(?= ?\\?%))(?: ?\\?%)?"
_AMOUNT = r"(?<![\w.])[0-9]{1,12}(?:\.[0-9]{1,6})?(?!\w)"
_CHANCE_OF = r"Pr?\(([^()]*)\)"
_OF_INDEPENDENCE = r"(?i)dependen|separat|connected|⊥|⫫|\\perp|\\indep"
_OF_OBSERVING = r"(?i)given|observ|condition|know|\||\\mid"


def query_in_words(net: Net, query: Query) -> str:
    """A bare variable stays so, since only the ask can tell what it means."""
    valued = {name: value for name, value in query.event.items() if name not in query.bare}
    return query_plain(net, query._replace(event=valued))


def pair_in_words(separation: Separation) -> str:
    return f"{_set_in_words(separation.first)} and {_set_in_words(separation.second)}"


def _set_in_words(names: Names) -> str:
    return names[0] if len(names) == 1 else "{" + ", ".join(names) + "}"


@lru_cache(maxsize=1)
def numbers_in_words(net: Net) -> str:
    """Each entry that the tables print."""
    entries = (*table_entries(net), *utility_entries(net))
    return "; ".join(f"{name} = {as_given(number)}" for name, number in entries)


def table_entries(net: Net) -> Iterator[tuple[str, Exact]]:
    """Such as `P(a | b, ¬e)` and its chance. A Boolean variable has only that of being true."""
    for variable in net.variables:
        name, parents = variable.name, variable.parents
        if variable.noisy_or:
            for cause, chance in zip(
                (*parents, "the leak"), variable.noisy_or.chances, strict=False
            ):
                yield f"P({cause} alone causes {name})", chance
            continue
        values = variable.values[:1] if variable.is_boolean else variable.values
        for setting, row in zip(net.settings(parents), variable.rows, strict=False):
            for value, chance in zip(values, row, strict=False):
                event = {name: value, **dict(zip(parents, setting, strict=True))}
                yield chance_plain(net, [name], parents, event), chance


def utility_entries(net: Net) -> Iterator[tuple[str, Exact]]:
    """Such as `U(a, Act=go)` and its number."""
    if net.utility:
        parents = net.utility.parents
        for setting, number in zip(net.settings(parents), net.utility.values, strict=False):
            terms = terms_plain(net, parents, dict(zip(parents, setting, strict=True)))
            yield f"U({terms})", number


def quotes_a_utility(text: str, net: Net) -> bool:
    """With or without its sign, as in `costs 30`. Variants keep 0."""
    typed = {Fraction(found) for found in re.findall(_AMOUNT, text)}
    return any(number and abs(number) in typed for _, number in utility_entries(net))


def quotes_a_chance(text: str, net: Net) -> bool:
    """Variants keep 0 and 1."""
    typed = {parse_chance(re.sub(r"[ \\]", "", found)) for found in re.findall(_CHANCE, text)}
    changing = typed - {0, 1}
    rows = [row for variable in net.variables for row in variable.rows]
    rows += [variable.noisy_or.chances for variable in net.variables if variable.noisy_or]
    return any(changing.intersection(row) for row in rows)


def quotes_query(text: str, query: Query) -> bool:
    return any(_names_all(inside, query.variables) for inside in re.findall(_CHANCE_OF, text))


def quotes_pair(text: str, separation: Separation) -> bool:
    """A story may name the variables, as long as it does not speak of independence."""
    ends = separation.first + separation.second
    return bool(re.search(_OF_INDEPENDENCE, text)) and _names_all(text, ends)


def quotes_observed(text: str, observed: Names) -> bool:
    """A text that has the placeholder may name them for another reason."""
    if "{observed}" in text:
        return False
    return bool(re.search(_OF_OBSERVING, text)) and _names_all(text, observed)


def _names_all(text: str, names: Sequence[str]) -> bool:
    """Whether a text has each of these as a word, however it sets their subscripts."""
    bare = re.sub("[_{}]", "", text)
    patterns = (rf"(?<!\w){re.escape(name.replace('_', ''))}(?!\w)" for name in names)
    return bool(names) and all(re.search(pattern, bare) for pattern in patterns)

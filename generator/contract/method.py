"""The settings under `solve`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from generator.core.errors import Mistake
from generator.core.numbers import Exact
from generator.core.rounding import Printer
from generator.core.words import listing, quote
from generator.reading.fields import FLAG, whole
from generator.reading.model import Key, Model

USUAL_DIGITS = 3
DIGITS = whole(1, 12)


class Method(Model):
    """A `solve` mapping. A subclass declares its keys; as it stands, it has none."""

    noun = "`solve` for this kind"

    # Settings that only some algorithms use, each with those algorithms.
    only_for: ClassVar[Mapping[str, Collection[str]]] = {}
    # The usual values of settings that are neither a choice of words nor a flag.
    usual_values: ClassVar[Mapping[str, Sequence[Any]]] = {}

    def check(self) -> Iterator[Mistake]:
        algorithm = self.typed.get("algorithm")
        for name, users in self.only_for.items():
            if name not in self.typed or self.uses(name):
                continue
            fault = f"`{name}` needs an algorithm"
            if algorithm:
                fault = f"`{algorithm}` does not use `{name}`"
            remedy = f"remove it, or set `algorithm` to {listing(map(quote, users), 'or')}"
            place = self.entries[name][0].place if name in self.entries else self.place
            yield Mistake(place, f"{fault}; {remedy}")

    def uses(self, name: str) -> bool:
        """Whether a setting bears on the algorithm that is named."""
        return name not in self.only_for or self.typed.get("algorithm") in self.only_for[name]

    def alternatives(self) -> dict[str, Sequence[Any]]:
        """The values of each setting that is a matter of convention. `match` tries them."""
        found: dict[str, Sequence[Any]] = {}
        for name, key in self.keys.items():
            if name == "algorithm" or not self.uses(name):
                continue
            if key.field is FLAG:
                found[name] = (False, True)
            else:
                found[name] = key.field.schema.get("enum") or self.usual_values.get(name, ())
        return found

    def need_algorithm(self, *algorithms: str) -> str:
        """For `Ask.needs`: how to name one of these algorithms, unless one is named."""
        named = self.typed.get("algorithm")
        if named in algorithms:
            return ""
        lacking = f"a method other than {quote(named)}" if named else "a method"
        advice = f"{lacking}; write `solve: {{algorithm: {algorithms[0]}}}`"
        if len(algorithms) > 1:
            advice += f" (or {listing(algorithms[1:], 'or')})"
        return advice

    def tighten(self, *names: str) -> str:
        """Advice to set one of these limits, or to lower those that are set."""
        in_force = [name for name in names if name in self.typed]
        verb = "lower" if in_force else "set"
        return f"{verb} {listing(map(quote, in_force or names), 'or')}"


class RoundingMethod(Method):
    """That of a topic whose numbers may be rounded when they are printed."""

    digits = Key(
        DIGITS,
        "The decimal places of a rounded number, or below 0.1 its significant digits.",
        USUAL_DIGITS,
        also=["decimals", "decimal-places", "precision"],
    )

    def printer(self, given: Iterable[Exact] = (), chances: bool = False) -> Printer:
        """A sheet that sets `digits` gets decimals."""
        printer = Printer(self.digits, frozenset(given), chances)
        return printer.in_decimals() if "digits" in self.typed else printer

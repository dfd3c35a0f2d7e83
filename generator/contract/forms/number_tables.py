"""Answers of several computed numbers: a table by name, and a table of such tables."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from fractions import Fraction

from generator.contract.forms import credit
from generator.contract.forms.base import one_of
from generator.contract.forms.labels import K, Labels
from generator.contract.forms.named_numbers import NamedNumbers, entry_fault, labels_for
from generator.contract.forms.number_rows import Row, lines_of
from generator.contract.forms.rounded import Rounded
from generator.contract.forms.tables import ByKey
from generator.contract.forms.written import Written, bare_numbers, one_number
from generator.contract.notation import Unreadable
from generator.core.rounding import Printer
from generator.reading.nodes import Node, Pairs, Scalar

Entries = frozenset[tuple[K, Written]]

# The `;` or the `, ` after a bracket in `a: {x: 1}, b: {x: 2}`.
_BETWEEN_ROWS = r";|(?<=[}\])>]), (?=[^\W\d]|\()"
_THE_REST = one_of(
    r"(?:all )?(?:the )?(?:others?|rest|remaining)(?: (?:states|cells|entries|(?:q-)?values))?",
    r"(?:every(?:thing|where)|all) else|else(?:where)?|otherwise|everywhere|all",
)
_PLAIN_NUMBER = r"[-+]?[\d.]*\d(?:[,/]\d+)?"
# `, all others 0` or `; 0 elsewhere`, at the end of an answer.
_FOR_THE_REST = (
    rf"(?i)(?:^|[,;.]\s|\n|(?<=\d) |[,;]|\()(?:and )?(?:(?P<rest>{_THE_REST})"
    rf"(?: (?:is|are|stays?|remains?))?[ :=≈]+(?P<after>{_PLAIN_NUMBER})"
    rf"|(?P<before>{_PLAIN_NUMBER}) (?:for )?{_THE_REST})[.)]?$"
)
# What may stand for the action in a terminal's entry, besides those of other states.
_ANY_INNER = ("exit", "any", "a", "·", "*", ".", "_")


class _Table(NamedNumbers[Entries[K]]):
    """Numbers under `keys`. Those that are `optional` may be left out, and earn nothing."""

    def __init__(self, printer: Printer, keys: Mapping[K, str], optional: Collection[K]) -> None:
        """`keys` has each with what a message calls it."""
        self.keys = keys
        self.optional = frozenset(optional) if len(optional) < len(keys) else frozenset()
        self.number = Rounded(printer)
        self.orders = [list(keys), [key for key in keys if key not in self.optional]]

    def _with_the_rest(
        self, node: Node, read: Callable[[Node], list[tuple[K, Written]]], covered: Sequence[K]
    ) -> list[tuple[K, Written]]:
        """What `read` finds, where `others 0` is for all of those `covered` that are not named."""
        text = "\n".join(lines_of(node))
        rest = re.search(_FOR_THE_REST, text)
        if not rest or self._is_a_name(rest["rest"] or ""):
            return read(node)
        named = text[: rest.start()].strip(" ,;")
        found = read(Scalar(node.place, named)) if named else []
        given = dict(found)
        number = one_number(rest["after"] or rest["before"])
        return found + [(key, number) for key in covered if key not in given]

    def _is_a_name(self, word: str) -> bool:
        """A state or an action may be called `rest`, and `Rest` may be short for `Rested`."""
        names = re.findall(r"\w+", " ".join(self.keys.values()))
        return any(name.lower() == word.lower() or name.startswith(word or " ") for name in names)

    def wrong_keys(self, theirs: Entries[K], right: Entries[K]) -> list[K]:
        """Those whose numbers are wrong, missing or do not belong, in their order."""
        wrong = ByKey[K, Written](lambda node: (), self.number.same).wrong_keys(theirs, right)
        wrong |= dict(right).keys() - dict(theirs).keys() - self.optional
        return [key for key in self.keys if key in wrong]

    def same(self, theirs: Entries[K], right: Entries[K]) -> bool:
        return not self.wrong_keys(theirs, right)

    def is_close(self, theirs: Entries[K], right: Entries[K]) -> bool:
        given, due = dict(theirs), dict(right)
        return len(given) == len(theirs) and all(
            key in given and key in due and self.number.is_close(given[key], due[key])
            for key in self.wrong_keys(theirs, right)
        )

    def credit(self, theirs: Entries[K], right: Entries[K]) -> Fraction:
        asked = dict(right).keys() - self.optional
        wrong = set(self.wrong_keys(theirs, right))
        return credit.of_table(len(asked - wrong), len(asked), spoilt=len(wrong - asked))

    def fault(self, theirs: Entries[K], right: Entries[K]) -> str:
        due = dict(right)
        for key in self.wrong_keys(theirs, right):
            mine = sorted(number for other, number in theirs if other == key)
            if not mine:
                return f"there is no number for {self.keys[key]}"
            if key not in due:
                return f"{self.keys[key]} does not belong"
            if len(mine) > 1:
                return f"you give more than one number for {self.keys[key]}"
            return entry_fault(self.keys[key], self.number.fault(mine[0], due[key]))
        return ""


class NumberTable(_Table[str]):
    """A number for each of `names`: by name, or as a list or a grid in their order."""

    def __init__(
        self,
        printer: Printer,
        names: Sequence[str],
        spellings: Mapping[str, str] | None = None,
        optional: Collection[str] = (),
    ) -> None:
        super().__init__(printer, {name: name for name in names}, optional)
        self.row = Row(labels_for(names, spellings), self.orders, printer.chances)

    def read(self, node: Node) -> Entries[str]:
        return frozenset(self._with_the_rest(node, self.row.read, self.orders[1]))


class NestedTable(_Table[tuple[str, str]]):
    """For each outer name, a number for each of its inner ones, as Q has for states and actions."""

    def __init__(
        self,
        printer: Printer,
        names: Mapping[str, Sequence[str]],
        spellings: Mapping[str, str] | None = None,
        optional: Collection[tuple[str, str]] = (),
        terminals: Mapping[str, Fraction] | None = None,
    ) -> None:
        """`terminals` have no inner names. Each may be listed, with 0 or with its value here."""
        pairs = [(outer, inner) for outer, inners in names.items() for inner in inners]
        super().__init__(printer, {pair: f"({', '.join(pair)})" for pair in pairs}, optional)
        self.names = names
        self.terminals = terminals or {}
        self.keys = {**self.keys, **{(outer, ""): outer for outer in self.terminals}}
        self.outer = labels_for([*names, *self.terminals], spellings)
        self.inner = labels_for((inner for _, inner in pairs), spellings)
        width = len({inner for _, inner in pairs})
        self.orders.append(pairs + [(outer, "") for outer in self.terminals for _ in range(width)])
        self.row = Row(Labels(self._pair_spellings()), self.orders, printer.chances)

    def _pair_spellings(self) -> Iterator[tuple[str, tuple[str, str]]]:
        """`cool,slow`, as in `Q(cool, slow) = 1`."""
        for spelling, outer in self.outer.exact.items():
            if outer in self.terminals:
                yield spelling, (outer, "")
                for other in (*self.inner.exact, *_ANY_INNER):
                    yield f"{spelling},{other}", (outer, "")
            for other, inner in self.inner.exact.items():
                if (outer, inner) in self.keys:
                    yield f"{spelling},{other}", (outer, inner)

    def read(self, node: Node) -> Entries[tuple[str, str]]:
        entries = self._with_the_rest(node, self._entries, self.orders[0])
        return frozenset(entry for entry in entries if not self._goes_without_saying(*entry))

    def _goes_without_saying(self, pair: tuple[str, str], number: Written) -> bool:
        outer, _ = pair
        if outer not in self.terminals:
            return False
        return not number.value or self.number.same(number, Written(self.terminals[outer]))

    def _entries(self, node: Node) -> list[tuple[tuple[str, str], Written]]:
        return self._by_outer_name(node) or self.row.read(node)

    def _by_outer_name(self, node: Node) -> list[tuple[tuple[str, str], Written]]:
        """`cool: {slow: 1, fast: 2}`, or a table with a row for each outer name."""
        rows, heading = self._rows(node)
        try:
            found = [entry for row in rows for entry in self._of_outer(*row, heading)]
        except Unreadable:
            return []
        return found if all(pair in self.keys for pair, _ in found) else []

    def _of_outer(
        self, outer: str, rest: Node, heading: list[str]
    ) -> list[tuple[tuple[str, str], Written]]:
        if outer in self.terminals:
            text = self.inner.without_mentions(" ".join(lines_of(rest)))
            return [((outer, ""), each) for each in bare_numbers(re.sub("[:=]|exit", " ", text))]
        order = [inner for inner in heading if inner in self.names[outer]] or self.names[outer]
        row = Row(self.inner, [order], self.row.are_chances)
        return [((outer, inner), number) for inner, number in row.read(rest)]

    def _rows(self, node: Node) -> tuple[list[tuple[str, Node]], list[str]]:
        """Each outer name with what follows it, and the inner names above the columns, if any."""
        if isinstance(node, Pairs):
            keyed = [(self.outer.meaning(key.text), value) for key, value in node.entries()]
            rows = [(outer, value) for outer, value in keyed if outer is not None]
            if len(rows) < len(keyed):
                return [], []
            return rows, []
        lines = [
            piece
            for line in lines_of(node)
            for piece in re.split(_BETWEEN_ROWS, line)
            if piece.strip()
        ]
        heading = self.inner.heading(lines[0]) if lines else []
        if heading:
            del lines[0]
        led = [self.outer.leading(line) for line in lines]
        rows = [
            (outer, Scalar(node.place, re.sub(r"(?<!\S)[-—](?!\S)", "", rest)))
            for outer, rest in filter(None, led)
        ]
        if len(rows) < len(led):
            return [], []
        return rows, heading

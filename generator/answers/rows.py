"""The shapes of a table's rows, by number or by id: one row, and all of them in groups."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction

from generator.answers import credit
from generator.answers.labels import Labels
from generator.answers.lists import AnyOrder, InOrder
from generator.answers.names import Names, OneName, Spelling
from generator.answers.nothing import says_nothing
from generator.answers.shape import Json, Judgement, apart
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import SEPARATORS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful
from generator.answers.vectors import BracketedSeries
from generator.document.inputs import MOST_OPTIONS, Filling

_FOR_ANOTHER_ORDER = Fraction(1, 2)


def _whole_numbers_in(data: Json) -> list[str]:
    found, pending = [], [data]
    for each in pending:
        if isinstance(each, dict | list):
            pending += each.values() if isinstance(each, dict) else each
        elif isinstance(each, int):
            found.append(str(each))
    return found


class _RowNames(Names):
    """Some ids may be other rows' numbers. Then a typed number is an id, as on the page."""

    def __init__(self, ids: Mapping[int, str]) -> None:
        labels = {str(number): name for number, name in ids.items()}
        self._numbers, self._ids = set(labels), set(labels.values())
        self.unclear = {name for own, name in labels.items() if name != own and name in labels}
        spellings = [(lead + name, own) for own, name in labels.items() for lead in ("", "id ")]
        self._by_id = Names((), spellings)
        super().__init__(labels, spellings, labels=labels)

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        if not self.unclear:
            return super().at(tokens, index)
        found = self._by_id.at(tokens, index)
        if not found and (word := tokens.word(index)) in self._numbers:
            raise Doubtful(f"no row has the id {word}; give the rows by their ids")
        return found

    def mentions(self, tokens: Tokens) -> bool:
        return not self._numbers.isdisjoint(tokens.words) or super().mentions(tokens)

    def refuse_unclear(self, data: Json) -> None:
        """A typed `[2, 1]` is of rows' numbers only if each can be one, and some can be no id."""
        typed = _whole_numbers_in(data)
        unclear = [number for number in typed if number in self.unclear]
        if unclear and (self._ids.issuperset(typed) or not self._numbers.issuperset(typed)):
            fault = f"in square brackets, {unclear[0]} could be an id or a row’s number"
            raise Doubtful(f"{fault}; put `id` before each id")

    def shown(self, name: str) -> str:
        return self.label(name)


class OneRow(OneName):
    """A row, which JSON has by its number. `ids` has what the page calls each."""

    def __init__(self, ids: Mapping[int, str]) -> None:
        self.rows = _RowNames(ids)
        super().__init__(self.rows, "row", "# example examples point points ids")
        self._has_menu = len(ids) <= MOST_OPTIONS
        self.form = "ID" if self.rows.unclear else "ROW"

    def of(self, data: Json) -> str:
        """Only an `int` is sure to be a row's number."""
        is_unclear = isinstance(data, str) and self.rows.unclear
        return self.parse(tokens_of(data)) if is_unclear else super().of(data)

    def of_filling(self, filling: Filling) -> str:
        return super().of(filling) if self._has_menu else super().of_filling(filling)

    def filling(self, value: str) -> Filling:
        return value if self._has_menu else self.write(value)

    def write(self, value: str) -> str:
        return self.naming.shown(value)


class RowsInOrder(InOrder[str]):
    item: OneRow

    def of_typed(self, data: Json) -> tuple[str, ...]:
        self.item.rows.refuse_unclear(data)
        return self.of(data)


class _RowGroup(AnyOrder[str]):
    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[frozenset[str]]:
        """`none` may stand among groups in brackets."""
        pieces = tokens.pieces((*SEPARATORS, "and"))
        if all(piece.is_group or says_nothing(piece) for piece in pieces):
            return list(map(self.parse, pieces))
        return list(map(self.parse, tokens.groups(()) or apart(tokens)))

    def write(self, value: frozenset[str]) -> str:
        in_order = sorted(value, key=lambda row: (len(row), row))
        return f"{{{', '.join(map(self.item.write, in_order))}}}"


class RowGroups(ByName[frozenset[str]]):
    """The rows of each of the groups with these `names`, in their order or by name."""

    def __init__(
        self, row: OneRow, names: Sequence[str], noun: str, others: Sequence[Spelling] = ()
    ) -> None:
        super().__init__(
            Labels(Names(names, others)), _RowGroup(row), keys_of(names), (noun, "set")
        )
        self.row = row
        self.form = f"{{{row.form}, ...}} for each {noun} in turn"

    def compare(self, theirs: Entries[frozenset[str]], right: Entries[frozenset[str]]) -> Judgement:
        """Each row earns its share, less what it would earn to put them all in one group."""
        judged = super().compare(theirs, right)
        if judged.is_right:
            return judged
        if Counter(rows for _, rows in theirs) == Counter(rows for _, rows in right):
            return Judgement(_FOR_ANOTHER_ORDER, "the groups are right, but not in the right order")
        mine, due = ({(key, row) for key, rows in side for row in rows} for side in (theirs, right))
        largest = max((len(rows) for _, rows in right), default=0)
        found = len(mine & due) - max(0, len(mine) - len(due)) - largest
        return judged._replace(credit=credit.of_table(max(0, found), len(due) - largest, 0))

    def others(self, value: Entries[frozenset[str]]) -> Iterator[Entries[frozenset[str]]]:
        """With a row moved to the next group."""
        groups = dict(value)
        for source, goal in zip(self.keys, [*self.keys[1:], self.keys[0]], strict=True):
            if source != goal and groups[source]:
                row = {min(groups[source])}
                moved = {source: groups[source] - row, goal: groups[goal] | row}
                yield frozenset((groups | moved).items())


class RowGroupings(BracketedSeries[Entries[frozenset[str]]]):
    """The groups at each of several steps."""

    def __init__(self, groups: RowGroups, step: str, length: int | None) -> None:
        super().__init__(groups, step, length)
        self._rows = groups.row.rows

    def of_typed(self, data: Json) -> tuple[Entries[frozenset[str]], ...]:
        self._rows.refuse_unclear(data)
        return self.of(data)

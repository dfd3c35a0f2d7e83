"""The shapes of what a classifier says: a class, a number for each class, and an accuracy."""

from __future__ import annotations

from collections.abc import Sequence

from generator.answers.arithmetic import Written
from generator.answers.labels import Key, Labels
from generator.answers.names import Names, OneName
from generator.answers.numbers import Rounded
from generator.answers.remarks import is_loaded
from generator.answers.shape import Judgement
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import Tokens
from generator.core.rounding import Printer
from generator.core.words import listing, quote
from generator.topics.learning.dataset import Dataset

_THE_QUERY = ("query", "the query", "x", "q", "e", "evidence")
_MOST_LISTED = 8


def _names(classes: Sequence[str], data: Dataset) -> Names:
    """The class column's first word will do for it, if no attribute has that word."""
    words = data.target.casefold().split()
    taken = " ".join(data.attributes).casefold().split()
    is_clear = len(words) > 1 and words[0] not in taken and not any(map(is_loaded, words))
    leads = [data.target, words[0]] if is_clear else [data.target]
    others = [(f"{lead} = {label}", label) for lead in leads for label in classes]
    return Names(classes, [*others, ("1", "+1")] if "+1" in classes else others)


class OneClass(OneName):
    def __init__(self, classes: Sequence[str], data: Dataset) -> None:
        super().__init__(_names(classes, data), "class")

    @property
    def hint(self) -> str:
        classes = self.naming.names
        if len(classes) > _MOST_LISTED:
            return "one of the table's classes"
        return f"a class: {listing(map(quote, classes), 'or')}"


class _ClassLabels(Labels):
    """The query may follow a class after the `link`, as in `P(yes | query)`."""

    def __init__(self, classes: Sequence[str], data: Dataset, link: str) -> None:
        super().__init__(_names(classes, data), symbols="P p score")
        self.link = link
        values = zip(data.attributes, data.query.values if data.query else (), strict=False)
        given = {name: value for name, value in values if value}
        in_full = [", ".join(given.values()), ", ".join(map(" = ".join, given.items()))]
        self.query = Names(["query"], [(each, "query") for each in (*_THE_QUERY, *in_full)])

    def key_in_call(self, inside: Tokens) -> Key | None:
        found = self.bare_key_at(inside, 0)
        if found and inside.word(found[1]) == self.link:
            query = self.query.at(inside, found[1] + 1)
            return found[0] if query and query[1] == len(inside) else None
        return super().key_in_call(inside)


def scores_shape(classes: Sequence[str], data: Dataset, printer: Printer) -> ByName[Written]:
    labels = _ClassLabels(classes, data, ",")
    return ByName(labels, Rounded(printer), keys_of(classes), ("class", "score"))


class ClassChances(ByName[Written]):
    """Of two classes, one's chance tells both."""

    def __init__(self, classes: Sequence[str], data: Dataset, printer: Printer) -> None:
        number = Rounded(printer, add_up=True)
        labels = _ClassLabels(classes, data, "|")
        super().__init__(labels, number, keys_of(classes), ("class", "chance"))
        self.lone = Rounded(printer)

    def compare(self, theirs: Entries[Written], right: Entries[Written]) -> Judgement:
        due = dict(right)
        if len(self.labels.axes[0].names) == len(due) == 2 and len(theirs) == 1:
            ((key, number),) = theirs
            return self.about(key, self.lone.compare(number, due[key]))
        return super().compare(theirs, right)

"""A joint table as a textbook prints it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from generator.core.rounding import as_given, given_together
from generator.document.blocks import Block, Paragraph, Table
from generator.document.prose import Text, sentence
from generator.topics.probability.kinds.net_describing import name_note
from generator.topics.probability.kinds.row_keys import Setting
from generator.topics.probability.net import Net
from generator.topics.probability.printing import (
    chance_maths,
    chance_plain,
    listed_variables,
    terms_maths,
    terms_plain,
    value_cell,
    variable_maths,
)

_MOST_IN_A_GRID = 4  # variables
_WIDEST_GRID = 84  # in letters
_GAP = 3  # between two columns, in letters


def described_table(net: Net, cells: Mapping[Setting, Fraction]) -> Iterator[Block]:
    yield from map(Paragraph, name_note(net, is_queried=True))
    names = listed_variables(net.names)
    joint = "joint " if len(net.names) > 1 else ""
    yield Paragraph(sentence(f"The table gives the {joint}distribution of ", names, "."))
    printed = given_together(cells.values())
    texts = {setting: str(printed[chance]) for setting, chance in cells.items()}
    yield joint_table(net, texts)._replace(role="shared")


def cells_in_words(net: Net, cells: Mapping[Setting, Fraction]) -> str:
    names = (chance_plain(net, net.names, (), event) for event in _events(net, net.names))
    chances = map(as_given, cells.values())
    return "; ".join(f"{name} = {chance}" for name, chance in zip(names, chances, strict=True))


def as_the_given_table(
    net: Net, cells: Mapping[Setting, Fraction], texts: Mapping[Setting, Text]
) -> Table:
    """With other texts in the same places."""
    printed = given_together(cells.values())
    return joint_table(net, texts, max(len(str(printed[chance])) for chance in cells.values()))


def joint_table(net: Net, texts: Mapping[Setting, Text], widest: int = 0) -> Table:
    """With this text in each cell: a two-way grid where one fits, and else a row for each cell."""
    names = net.names
    if 1 < len(names) <= _MOST_IN_A_GRID:
        widest = widest or max(len(str(text)) for text in texts.values())
        for cut in range(len(names) // 2, len(names)):
            if _width(net, names[:cut], names[cut:], widest) <= _WIDEST_GRID:
                return _grid(net, names[:cut], names[cut:], texts)
    header = [*map(variable_maths, names), chance_maths(net, names, (), {})]
    rows = tuple(
        (*(value_cell(net, *pair) for pair in zip(names, setting, strict=True)), text)
        for setting, text in texts.items()
    )
    return Table(tuple(map(sentence, header)), rows, "c" * len(names) + "r", naming=len(names))


def _events(net: Net, names: Sequence[str]) -> list[dict[str, str]]:
    return [dict(zip(names, setting, strict=True)) for setting in net.settings(names)]


def _width(net: Net, down: Sequence[str], across: Sequence[str], cell: int) -> int:
    stub = max(len(terms_plain(net, down, event)) for event in _events(net, down))
    heads = (len(terms_plain(net, across, event)) for event in _events(net, across))
    return stub + sum(max(head, cell) + _GAP for head in heads)


def _grid(
    net: Net, down: Sequence[str], across: Sequence[str], texts: Mapping[Setting, Text]
) -> Table:
    columns = _events(net, across)
    header = [sentence(terms_maths(net, across, column)) for column in columns]
    rows = tuple(
        (
            sentence(terms_maths(net, down, event)),
            *(texts[(*event.values(), *column.values())] for column in columns),
        )
        for event in _events(net, down)
    )
    return Table(("", *header), rows, "l" + "c" * len(columns))

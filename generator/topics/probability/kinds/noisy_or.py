"""A noisy-OR: reading its chances, saying what they mean, and working out its table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from generator.contract.working import table
from generator.core.errors import each, mistake
from generator.core.numbers import Exact, simplest
from generator.core.rounding import given_together
from generator.core.words import count, listing, quote, suggest
from generator.document.blocks import Block, Paragraph
from generator.document.prose import Text, sentence
from generator.reading.chances import CHANCE
from generator.reading.fields import NAME, refuse_repeats
from generator.reading.nodes import Node
from generator.topics.probability.kinds.net_tables import keyed_entries
from generator.topics.probability.kinds.typing_slips import refuse_mistyped_chances
from generator.topics.probability.net import BOOLEAN, TRUE, Net, NoisyOr, Variable
from generator.topics.probability.printing import chance_maths, value_cell, variable_maths

_MOST_ROWS = 32
_ROWS_AT_AN_END = 8  # of a longer table


def named_causes(node: Node) -> tuple[str, ...]:
    """The keys, if the chances are keyed by parent."""
    keys = [key for key, _ in keyed_entries(node)]
    names = each(NAME.read, keys)
    refuse_repeats(names, keys)
    return names


def with_noisy_or(variable: Variable, node: Node, leak: Exact, net: Net) -> Variable:
    """With its chances, and the rows that they stand for."""
    if not variable.parents:
        fault = f"{quote(variable.name)} is a noisy-OR with no causes"
        raise mistake(node.place, f"{fault}; add its `parents`")
    for name in (variable.name, *variable.parents):
        if not net[name].is_boolean:
            fault = f"a noisy-OR and its parents are true or false, but {quote(name)} has `values`"
            raise mistake(node.place, f"{fault}; remove them, or give a table as `p`")
    noisy = NoisyOr(each(CHANCE.read, _by_parent(node, variable)), leak)
    settings = product(BOOLEAN, repeat=len(variable.parents))
    failures = (prod(_inhibitions(noisy, setting)) for setting in settings)
    rows = tuple((simplest(1 - failure), simplest(failure)) for failure in failures)
    return variable._replace(rows=rows, noisy_or=noisy)


def _by_parent(node: Node, variable: Variable) -> list[Node]:
    parents, entries = variable.parents, keyed_entries(node)
    for key, _ in entries:
        if key.text not in parents:
            fault = f"{quote(key.text)} is not a parent of {quote(variable.name)}"
            is_leak = key.text == "leak"
            remedy = "put it beside `noisy-or`" if is_leak else suggest(key.text, parents)
            raise mistake(key.place, f"{fault}; {remedy}")
    refuse_mistyped_chances(node)
    keyed = {key.text: chance for key, chance in entries}
    chances = [keyed[name] for name in parents if name in keyed] or CHANCE.split(node)
    if len(chances) != len(parents):
        fault = f"`noisy-or` needs {count(len(parents), 'chance')} and has {len(chances):,}"
        remedy = f"give one for each parent ({listing(map(quote, parents))}), and any `leak` apart"
        raise mistake(node.place, f"{fault}; {remedy}")
    return list(chances)


def _inhibitions(noisy: NoisyOr, setting: Sequence[str]) -> list[Exact]:
    """The chance that each cause fails, of those that are on."""
    on = [cause for cause, value in zip(noisy.causes, setting, strict=True) if value == TRUE]
    return [1 - chance for chance in ([*on, noisy.leak] if noisy.leak else on)]


def meanings(variables: Sequence[Variable]) -> Iterator[Text]:
    """A sentence for each of these that is a noisy-OR."""
    for variable in variables:
        if variable.noisy_or:
            other = "So does the leak, which is always on. " if variable.noisy_or.leak else ""
            yield sentence(
                variable_maths(variable.name),
                " is a noisy-OR: each parent that is true causes it with the chance given, ",
                f"independently of other causes. {other}Nothing else causes it.",
            )


def full_table(net: Net, variable: Variable, noisy: NoisyOr) -> list[Block]:
    """Each row with its product."""
    name, parents = variable.name, variable.parents
    shown = list(zip(net.settings(parents), variable.rows, strict=True))
    left_out = len(shown) - 2 * _ROWS_AT_AN_END if len(shown) > _MOST_ROWS else 0
    del shown[_ROWS_AT_AN_END : _ROWS_AT_AN_END + left_out]
    factors = _inhibitions(noisy, [TRUE] * len(parents))
    printed = given_together([*factors, *(chance for _, row in shown for chance in row)])
    rows = []
    for setting, (true, false) in shown:
        terms = [printed[chance] for chance in _inhibitions(noisy, setting)]
        product_ = f"{' × '.join(terms)} = " if len(terms) > 1 else ""
        cells = (value_cell(net, *pair) for pair in zip(parents, setting, strict=True))
        rows.append([*cells, product_ + printed[false], printed[true]])
    if left_out:
        rows.insert(_ROWS_AT_AN_END, [*"…" * len(parents), f"{left_out:,} more rows", "…"])
    header = [
        *(sentence(variable_maths(parent)) for parent in parents),
        *(sentence(chance_maths(net, [name], parents, {name: value})) for value in BOOLEAN[::-1]),
    ]
    why = sentence(
        variable_maths(name),
        " is false if every cause that is on fails, each with 1 less its chance. So its table is:",
    )
    return [Paragraph(why, "explanation"), table(header, rows, "c" * len(parents) + "rl")]

"""A net as a reader needs it: one figure, and what that cannot show."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from generator.contract.separating import separated
from generator.contract.working import table
from generator.core.rounding import given_together
from generator.core.words import agree, listing
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.prose import Text, sentence
from generator.topics.probability.drawing import net_picture
from generator.topics.probability.kinds.net_wording import table_entries
from generator.topics.probability.net import FALSE, TRUE, Net
from generator.topics.probability.printing import (
    listed_variables,
    short_name,
    term_maths,
    variable_maths,
)


def described(
    net: Net, observed: Collection[str], is_queried: bool, was_corrected: bool
) -> Iterator[Block]:
    facts = [*_values(net), *_notation(net, is_queried)]
    if was_corrected:
        facts.append("Rows that the net's file rounds are corrected to add up to 1.")
    yield from map(Paragraph, facts)
    yield net_figure(net, observed, with_tables=True)


def numbers_alone(net: Net) -> list[Block]:
    """The entries of its tables in one list, with no figure."""
    entries = list(table_entries(net))
    if not entries:
        return []
    printed = given_together(chance for _, chance in entries)
    facts = [*_values(net), *_notation(net, is_queried=True), "The net has these chances."]
    rows = ((name, printed[chance]) for name, chance in entries)
    return [Paragraph(separated(facts, " ")), table(["Entry", "Chance"], rows, "lr")]


def net_figure(
    net: Net, observed: Collection[str], with_tables: bool, path: Sequence[str] = ()
) -> Figure:
    picture = net_picture(net, observed, with_tables, path)
    caption = bare = "The Bayes net and its tables." if picture.tables() else "The Bayes net."
    if observed:
        caption += f" The shaded {agree(len(observed), 'variable is', 'variables are')} observed."
    if path:
        caption += " The heavy path is active."
    return Figure(picture, caption, caption_if_listed=bare)


def _values(net: Net) -> Iterator[Text]:
    """Those that no table shows."""
    by_values: dict[tuple[str, ...], list[str]] = {}
    for variable in net.variables:
        if not variable.is_boolean and not variable.rows:
            by_values.setdefault(variable.values, []).append(variable.name)
    for values, names in by_values.items():
        verb = agree(len(names), "has", "each have")
        yield sentence(listed_variables(names), f" {verb} the values {listing(values)}.")
    if any(variable.is_boolean and not variable.rows for variable in net.variables):
        if all(variable.is_boolean for variable in net.variables):
            yield "Each variable is true or false."
        else:
            boolean = [variable.name for variable in net.variables if variable.is_boolean]
            verb = agree(len(boolean), "is", "are each")
            yield sentence(listed_variables(boolean), f" {verb} true or false.")


def _notation(net: Net, is_queried: bool) -> Iterator[Text]:
    """Only tables and queries use it."""
    used = (variable.name for variable in net.variables if variable.rows or is_queried)
    name = next((name for name in used if short_name(net, name)), None)
    if name:
        true, false = (term_maths(net, name, {name: value}) for value in (TRUE, FALSE))
        yield sentence(
            "A name in lower case is a value: ",
            *(true, " says that ", variable_maths(name), " is true, and "),
            *(false, " that it is false."),
        )

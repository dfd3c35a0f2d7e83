"""A net as a reader needs it: one figure, and what that cannot show."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from generator.contract.separating import separated
from generator.contract.working import table
from generator.core.rounding import given_together
from generator.core.words import agree, listing, series
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.prose import Text, sentence
from generator.topics.probability.drawing import chance_table, net_picture
from generator.topics.probability.kinds.net_wording import table_entries, utility_entries
from generator.topics.probability.kinds.noisy_or import meanings
from generator.topics.probability.net import FALSE, TRUE, Net, Variable
from generator.topics.probability.printing import (
    listed_variables,
    short_name,
    term_maths,
    variable_maths,
)


def described(
    net: Net, observed: Collection[str], is_queried: bool, was_corrected: bool
) -> Iterator[Block]:
    facts = [*_values(net), *meanings(net.variables), *name_note(net, is_queried)]
    if was_corrected:
        facts.append("Rows that the net's file rounds are corrected to add up to 1.")
    yield from map(Paragraph, facts)
    yield net_figure(net, observed, with_tables=True)


def described_after(
    net: Net, above: Net, observed: Collection[str], observed_above: Collection[str]
) -> list[Block] | None:
    """Only the tables that are new, if some stay. They are in a figure if that above is untrue."""
    new = [variable for variable in net.variables if variable not in above.variables]
    keeps_a_table = any(variable.rows and variable not in new for variable in net.variables)
    has_all = all(name in net for name in above.names) and net.utility == above.utility
    if not (new and keeps_a_table and has_all and all(variable.rows for variable in new)):
        return None
    verb = agree(len(new), "has the table", "have the tables")
    names = listed_variables([variable.name for variable in new])
    facts: list[Text] = [sentence(names, f" {verb} below, and the other tables stay as they were.")]
    facts += meanings(new)
    if not any(name_note(above, is_queried=False)):
        facts += name_note(net, is_queried=False)
    blocks: list[Block] = [*map(Paragraph, facts)]
    has_same_arcs = all(v.name in above and v.parents == above[v.name].parents for v in new)
    if has_same_arcs and (not observed_above or observed == observed_above):
        return [*blocks, *(_table_alone(net, variable) for variable in new)]
    bare = _with_tables_of(new, net)
    tables = agree(len(new), "its new table", "its new tables")
    return [*blocks, net_figure(bare, observed, with_tables=True, tables=tables)]


def _with_tables_of(variables: Collection[Variable], net: Net) -> Net:
    """The net with no other tables."""
    kept = (v if v in variables else v._replace(rows=(), noisy_or=None) for v in net.variables)
    return Net(kept, net.utility._replace(values=()) if net.utility else None)


def _table_alone(net: Net, variable: Variable) -> Block:
    """With no room for a title, each column of chances names its variable."""
    header, rows, naming, title = chance_table(net, variable)
    chances = [f"{title}: {value}" if title else value for value in header[naming:]]
    return table([*header[:naming], *chances], rows, "c" * len(header))


def numbers_alone(net: Net) -> list[Block]:
    """The entries of its tables in one list, with no figure."""
    facts = [*_values(net), *name_note(net, is_queried=True), "The net has these chances."]
    return _listed_entries(net, facts)


def added_numbers(net: Net, above: Net) -> list[Block] | None:
    """Those of its new variables, if all the others are as above."""
    if not set(above.variables) <= set(net.variables) or net.utility != above.utility:
        return None
    new = _with_tables_of([v for v in net.variables if v.name not in above], net)
    notation = () if any(name_note(above, is_queried=True)) else name_note(net, is_queried=True)
    return _listed_entries(new, [*notation, "In this part, the net also has these chances."])


def _listed_entries(net: Net, facts: list[Text]) -> list[Block]:
    tables: list[Block] = []
    for what, entries in (("Chance", [*table_entries(net)]), ("Utility", [*utility_entries(net)])):
        if entries:
            printed = given_together(number for _, number in entries)
            rows = ((name, printed[number]) for name, number in entries)
            tables.append(table(["Entry", what], rows, "lr"))
    facts = [*meanings(net.variables), *facts]
    return [Paragraph(separated(facts, " ")), *tables] if tables else []


def net_figure(
    net: Net,
    observed: Collection[str],
    with_tables: bool,
    path: Sequence[str] = (),
    tables: str = "its tables",
) -> Figure:
    picture = net_picture(net, observed, with_tables, path)
    caption = bare = (
        f"The {picture.noun} and {tables}." if picture.tables() else f"The {picture.noun}."
    )
    if observed:
        caption += f" The shaded {agree(len(observed), 'variable is', 'variables are')} observed."
    if path:
        caption += " The heavy path is active."
    return Figure(picture, caption, caption_if_listed=bare)


def _values(net: Net) -> Iterator[Text]:
    """Those that no table shows."""
    by_values: dict[tuple[str, ...], list[str]] = {}
    for variable in net.variables:
        if variable.is_decision:
            choices = f"{series(variable.values[:-1])} or {variable.values[-1]}"
            yield sentence("The decision ", variable_maths(variable.name), f" is {choices}.")
        elif not variable.is_boolean and not variable.rows:
            by_values.setdefault(variable.values, []).append(variable.name)
    for values, names in by_values.items():
        verb = agree(len(names), "has", "each have")
        yield sentence(listed_variables(names), f" {verb} the values {listing(values)}.")
    if any(net[name].is_boolean and not net[name].rows for name in net.chances):
        if all(variable.is_boolean for variable in net.variables):
            yield "Each variable is true or false."
        else:
            boolean = [variable.name for variable in net.variables if variable.is_boolean]
            verb = agree(len(boolean), "is", "are each")
            yield sentence(listed_variables(boolean), f" {verb} true or false.")


def name_note(net: Net, is_queried: bool) -> Iterator[Text]:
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

"""Nets from BIF files."""

import random
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

import pytest

from generator.core.errors import SheetError
from generator.topics.probability.kinds.bif import read_bif
from tests.topics.probability.random_nets import mutated, random_net

KILN = """/* A kiln,
   and its pots. */
network "kiln" { property url = http://example.org/kiln ; }
variable Heat { type discrete [ 3 ] { <900, 900-1100, >=1100 }; property position = (1, 2) ; }
variable Crack {
  type discrete[2] { "yes" "no" };  // no commas
}
probability ( Heat ) { table 0.25, 5e-1, .25; }
probability ( Crack | Heat ) {
  (>=1100) 0.4, 0.6;
  default 0.1, 0.9;
}
"""


def net_in(text):
    return read_bif(text.encode(), "net.bif").net


def as_bif(net, rng):
    blocks = []
    for each in net.variables:
        values = ", ".join(each.values)
        blocks.append(f"variable {each.name} {{type discrete [{len(each.values)}] {{{values}}};}}")
    for each in net.variables:
        keyed = zip(net.settings(each.parents), each.rows, strict=True)
        lines = [f"({', '.join(key)}) {' '.join(map(str, row))};" for key, row in keyed]
        rng.shuffle(lines)
        if rng.random() < 0.5:
            columns = zip(*each.rows, strict=True)
            lines = [f"table {' '.join(str(float(p)) for column in columns for p in column)};"]
        blocks.append(f"probability ({each.name} {' '.join(each.parents)}) {{{' '.join(lines)}}}")
    return "\n".join(blocks)


def test_comments_properties_and_default_rows_are_read():
    net = net_in(KILN)
    assert net["Heat"].values == ("<900", "900-1100", ">=1100")
    assert [row[0] * 10 for row in net["Crack"].rows] == [1, 1, 4]


def test_in_a_table_the_variables_own_value_changes_slowest():
    text = KILN.replace("(>=1100) 0.4, 0.6;", "table 0.1 0.2 0.3 0.9 0.8 0.7;")
    assert [row[0] * 10 for row in net_in(text)["Crack"].rows] == [1, 2, 3]


@pytest.mark.parametrize("seed", range(15))
def test_a_net_reads_back_as_it_was_written(seed):
    rng = random.Random(seed)
    net = random_net(rng, 7)
    assert net_in(as_bif(net, rng)).variables == net.variables


@pytest.mark.parametrize(
    ("row", "corrected"),
    [
        ("0.3333333, 0.3333333, 0.3333333", ["1/3", "1/3", "1/3"]),
        ("0.1234567, 0.7, 0.1765432", ["0.1234567", "0.7000001", "0.1765432"]),
    ],
)
def test_a_rounded_row_is_corrected(row, corrected):
    filed = read_bif(KILN.replace("0.25, 5e-1, .25", row).encode(), "net.bif")
    assert filed.net["Heat"].rows == (tuple(map(Fraction, corrected)),)
    assert [variable.name for variable in filed.corrected] == ["Heat"]


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("0.4, 0.6", "0.4, 0.5", 10, "add up to 0.9"),
        ("0.4, 0.6", "0.4", 10, "has 1 chance"),
        ("0.4, 0.6;", "0.4, 0.6; (>=1100) 1 0;", 10, "appears twice"),
        ("0.4, 0.6;", "0.4, 0.6; (hot) 1 0;", 10, "`hot` is not a value of `Heat`"),
        ("default 0.1, 0.9;", "", 9, "lacks the rows `<900` and `900-1100`"),
        ("| Heat", "| Hat", 9, "did you mean `Heat`"),
        ("( Heat )", "( Heat | Crack )", 8, "is a cycle"),
        ("[ 3 ]", "[ 4 ]", 4, "lists 3 values"),
        (", .25;", ";", 8, "give 3"),
        ("discrete[2]", "continuous", 6, "write `discrete`"),
        ("pots. */", "pots.", 1, "never ends"),
        ("0.9;\n}", "0.9;", 11, "the file ends"),
        ("probability ( Heat ) { table 0.25, 5e-1, .25; }", "", 4, "no `probability` block"),
        ("// no commas", " " * 1_000_000, 1, "limit of 1,000,000 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_located_in_the_file(old, new, line, says):
    with pytest.raises(SheetError) as caught:
        net_in(KILN.replace(old, new))
    assert str(caught.value).startswith(f"net.bif:{line}:") and says in str(caught.value)


def test_any_file_is_read_with_whole_tables_or_refused():
    rng = random.Random(0)
    pieces = ["", *'{}()[];|," \n0', "/*", "//", "table", "default", "property", "Heat", "\0"]
    for _ in range(2000):
        with suppress(SheetError):
            net = net_in(mutated(rng, KILN, pieces))
            for variable in net.variables:
                assert [sum(row) for row in variable.rows] == [1] * net.size(variable.parents)


def test_a_sheet_reads_its_file_and_may_replace_a_table(cli):
    Path("kiln.bif").write_text(KILN)
    Path("a.yaml").write_text("""problems:
- given: {kind: bayes-net, file: kiln.bif, query: Crack}
  parts:
  - {id: filed, ask: probability}
  - {id: hot, given: {query: Crack | Heat=>=1100}, ask: probability}
  - {id: changed, given: {variables: {Crack: {p: [[0, 1], [0, 1], [1, 0]]}}}, ask: probability}
""")
    found = cli("solve", "a.yaml", "--json").out
    assert '"7/40"' in found and '"2/5"' in found and '"1/4"' in found

"""Nets and queries as people type them, and what they are told about their mistakes."""

import random
from contextlib import suppress
from fractions import Fraction

import pytest

from generator.core.errors import SheetError
from generator.topics.probability.queries import Misread
from generator.topics.probability.query_reading import read_query
from tests.helpers import instance, read, refusal, source, typed
from tests.topics.probability.random_nets import as_variables, mutated, random_net

ROOTS = "kind: bayes-net\nvariables:\n  B: 0.1\n  E: 1/5\n"
WEATHER = "  W: {values: [sun, rain, fog], p: [0.5, 30%, 0.2]}\n"
SEAT = "  Seat: {values: [yes, no], p: [0.5, 0.5]}\n"
NET = ROOTS + WEATHER + SEAT + "  X1: 0.5\n"


def net_of(given):
    return instance(given.strip()).net


@pytest.mark.parametrize(
    "keys",
    [
        "parents: [B, E], p: [0.9, 0.8, 0.3, 0]",
        "parents: B E, cpt: 90% 80% 30% 0",
        "parents: [B, E], p: [[0.9, 0.1], [0.8, 0.2], [0.3, 0.7], [0, 1]]",
        "parents: [B, E], p: {F F: 0, T T: 0.9, T F: 0.8, F T: 0.3}",
        "parents: [B, E], p: [F F: 0, T T: 0.9, T F: 0.8, F T: 0.3]",
        "parents: [B, E], p: {TT: 0.9, TF: 0.8, FT: 0.3, FF: 0}",
        "parents: [B, E], p: {1 1: 0.9, 1 0: 0.8, 0 1: 0.3, 0 0: 0}",
        "parents: [B, E], p: {+b +e: 0.9, -e +b: 0.8, e ~b: 0.3, B=F E=false: 0}",
        "parents: [B, E], p: {'T,T': 0.9, '(true, false)': 0.8, f t: 0.3, F F: {T: 0, F: 1}}",
        "values: [True, False], given: [B, E], table: [0.9, 0.8, 0.3, 0]",
    ],
)
def test_every_form_of_a_table_means_the_same(keys):
    variable = net_of(f"{ROOTS}  A: {{{keys}}}")["A"]
    assert variable.is_boolean and variable.parents == ("B", "E")
    assert [row[0] * 10 for row in variable.rows] == [9, 8, 3, 0]


@pytest.mark.parametrize(
    ("declared", "values"),
    [
        ("{sun: 0.25, rain: 0.75}", ("sun", "rain")),
        ("{p: {sun: 0.25, rain: 0.75}}", ("sun", "rain")),
        ("{values: [on, off], p: {off: 0.75, on: 0.25}}", ("on", "off")),
        ("{values: [T, F], p: [0.25, 0.75]}", ("T", "F")),
        ("{values: [0, 1], p: {1: 0.75, 0: 0.25}}", ("0", "1")),
        ("{F: 0.75, T: 0.25}", ("true", "false")),
        ("[0.25, 0.75]", ("true", "false")),
        ("{p: 25%, parents: []}", ("true", "false")),
    ],
)
def test_the_values_of_a_root_stay_names(declared, values):
    variable = net_of(f"{ROOTS}  W: {declared}")["W"]
    assert (variable.values, variable.rows) == (values, ((Fraction(1, 4), Fraction(3, 4)),))


@pytest.mark.parametrize(
    "given",
    [
        "edges: [[A, C], [B, C]]",
        "edges: A -> C, B -> C",
        "edges: A -> C <- B",
        "edges: {A: [C], B: [C]}",
        "variables: [A, B, C]\nedges: [A -> C, B -> C]",
        "variables: {C: {parents: [A, B]}, A: , B: {}}",
        "nodes: [{name: A}, {name: B}, {name: C, parents: [A, B]}]",
    ],
)
def test_every_form_of_a_bare_net_means_the_same(given):
    net = net_of(f"kind: bayes-net\n{given}")
    assert {each.name: each.parents for each in net.variables} == {
        "A": (),
        "B": (),
        "C": ("A", "B"),
    }
    assert net.parents_first == ("A", "B", "C")


@pytest.mark.parametrize("seed", range(10))
def test_a_net_reads_back_as_it_was_written(seed):
    net = random_net(random.Random(seed), 7)
    sheet = read(source({"kind": "bayes-net", "variables": as_variables(net)}))
    assert sheet.problems[0].case.problem.net.variables == net.variables


@pytest.mark.parametrize(
    "query",
    [
        "B | ~E, W=rain",
        "P(B | ¬e, W = rain)",
        "+b | -e, rain",
        "P(b | not e, rain) = ?",
        "Pr(b given not E and w=Rain)",
        "B=true | E=0 & W=rain",
        "B=+b | E=-e, W=rain",
        "B\nevidence: {E: false, W: rain}",
        "B | !E\nevidence: [W=rain]",
    ],
)
def test_every_form_of_a_query_means_the_same(query):
    found = instance(f"{NET}query: {query}").query
    assert found[:3] == (("B",), {"B": "true"}, {"E": "false", "W": "rain"})


def test_a_signed_initial_will_do_for_a_name():
    given = "variables: {Rain: 0.2, Wet: {parents: Rain, p: {-r: 0, +r: 1}}}\nquery: +r | -w"
    problem = instance(f"kind: bayes-net\n{given}")
    assert problem.query[1:3] == ({"Rain": "true"}, {"Wet": "false"})
    assert problem.net["Wet"].rows == ((1, 0), (0, 1))


@pytest.mark.parametrize("observed", ["B E", "[B, E]", "{B, E}", "{B: true, E: no}", "+b, -e"])
def test_every_form_of_observed_means_the_same(observed):
    assert instance(f"{NET}observed: {observed}").observed == ("B", "E")


def test_yes_and_no_may_be_written_as_true_and_false():
    assert instance(f"{NET}query: W, ~Seat | x_1").query[:3] == (
        ("W", "Seat"),
        {"Seat": "no"},
        {"X1": "true"},
    )


@pytest.mark.parametrize(
    ("last_line", "says"),
    [
        ("  A: {values: [a, b, c], p: [0.33, 0.33, 0.33]}", "write `1/3` for 0.33"),
        ("  A: {parents: B, p: [[0.5, 0.5], [0.6, 0.3]]}", "add up to 0.9"),
        ("  A: {parents: [B, E], p: [0.1, 0.2, 0.3]}", "needs 4 rows and has 3"),
        ("  A: {parents: B, p: [0.1, 0.2, 0.3]}", "needs 2 rows and has 3"),
        ("  A: {parents: [B, E], p: {T T: 1, T F: 1, F F: 0}}", "lacks the row `F T`"),
        ("  A: {parents: B, p: {T: 1, true: 1, F: 0}}", "appears twice"),
        ("  A: {parents: B, p: {T: 1, maybe: 0}}", "`maybe` is not a value of `B`"),
        ("  A: {parents: [B, E], p: {T: 1, F: 0}}", "give one for each of `B` and `E`"),
        ("  A: {parents: [B, E], p: {T,T: 1, T,F: 0}}", "no commas"),
        ("  A: {values: [no, yes], p: 0.3}", "could be that of `no` or of `yes`"),
        ("  A: {values: [x, y, z], p: 0.3}", "give one for each of `x`, `y` and `z`"),
        ("  A: {p: [0.2, 0.3, 0.5]}", "list its `values`"),
        ("  A: 30", "write `30%`"),
        ("  A: [B, E]", "could be values, parents or chances"),
        ("  A: [0, 1]", "could be values, parents or chances"),
        ("  X_1: 0.5", "would print alike"),
        ("  A: {parents: [Q]}", "the parent `Q` is not a variable"),
        ("  A: {parent: A}", "A → A is a cycle"),
        ("  A: {parnts: B}", "did you mean `parents`"),
        ("  A|B: 0.5", "cannot have `|`"),
        ("  B: 0.5", "appears twice"),
        ("  A: {values: 101}", "limit of 100"),
        ("query: B | Q", "`Q` is not a variable"),
        ("query: B | W=snow", "`snow` is not a value of `W`"),
        ("query: B | W", "as in `W=sun`"),
        ("query: ~W", "as in `W=sun`"),
        ("query: B | W>=sun", "is a comparison"),
        ("query: B | E, ~B", "both asked about and observed"),
        ("query: B | E, ~E", "appears twice"),
        ("query: B | E | X1", "one bar"),
        ("query: B xor E", "is not a variable"),
        ("between: [B, E, W]", "two variables or two sets"),
        ("between: [B, [E, B]]", "on both sides"),
        ("observed: [Z]", "`Z` is not a variable"),
        ("edges: [B <-> E]", "one arrowhead"),
        ("edges: [B -> Q]", "`Q` is not under `variables`"),
    ],
)
def test_a_mistake_is_named_at_its_line(last_line, says):
    line, message = refusal(NET + last_line, ask="parameters")
    assert says in message
    assert line == 8


@pytest.mark.parametrize(
    ("given", "ask", "says"),
    [
        ("edges: A -> B -> C -> D -> B", "parameters", "B → C → D → B is a cycle"),
        ("query: A", "parameters", "needs a net"),
        ("edges: A -> B", "d-separated", "add `between: [A, B]`"),
        ("edges: A -> B\nbetween: A, B\nobserved: B", "d-separated", "both in `between`"),
        ("edges: A -> B -> C\nbetween: A, C\nevidence: B", "d-separated", "add `observed`"),
        ("edges: A -> B\nquery: A", "probability", "add `p` for `A` and `B`"),
        ("variables: {A: 0.5, B: 0.5}\nquery: A\nobserved: B", "probability", "to `evidence`"),
        ("variables: {A: , B: {parents: A}}\nedges: B -> A", "parameters", "other parents"),
        (
            "variables: {A: 1, B: 1, C: {p: [1, 1, 0, 0]}}\nedges: A -> C <- B",
            "parameters",
            "add `parents: [A, B]`",
        ),
        (f"edges: {' -> '.join(f'X{i}' for i in range(201))}", "parameters", "limit of 200"),
        (f"edges: {', '.join(f'X{i} -> Y' for i in range(21))}", "parameters", "limit of 20 "),
        (
            "variables: {A: {values: 100}, B: {values: 100}, C: {values: 3, parents: A B, p: 1}}",
            "parameters",
            "limit of 20,000 entries",
        ),
    ],
)
def test_what_does_not_fit_together_is_refused(given, ask, says):
    assert says in refusal(f"kind: bayes-net\n{given}", ask=ask)[1]


@pytest.mark.parametrize(
    ("solve", "says"),
    [
        ("{algorithm: ve, order: [B, Q]}", "`Q` is not a variable"),
        ("{first-observation: at-start}", "takes no `first-observation`"),
    ],
)
def test_a_method_must_suit_the_net(solve, says):
    assert says in refusal(NET.strip(), solve, "parameters")[1]


def test_impossible_evidence_is_refused_at_the_query():
    given = ROOTS + "  A: {parents: B, p: [0.5, 0]}\n  C: {parents: A, p: [0.5, 0]}\nquery: E | C, "
    line, message = refusal(given + "~B", ask="probability")
    assert line == 7 and "c, ¬b has probability 0" in message
    assert read(typed(given + "B", ask="probability")).answers()["q"] == {"probability": "1/5"}


def test_any_query_is_read_into_the_net_or_refused():
    net, rng = net_of(NET), random.Random(0)
    pieces = ["", *"|,=~+-()[]!&", " not ", "B", "e", "W", "rain", "T", "\n", "é", "P("]
    for _ in range(4000):
        with suppress(Misread):
            query = read_query(mutated(rng, "P(B, W=sun | ~E, +seat, X1=T)", pieces), net)
            assert query.is_asked
            assert not (query.is_plain and set(query.variables) & set(query.evidence))
            for name, value in {**query.event, **query.evidence}.items():
                assert value in net[name].values


def test_any_net_is_read_with_whole_tables_or_refused():
    rng = random.Random(0)
    given = f"{NET}  A: {{parents: [B, Seat], p: {{T yes: 1, T no: 0, F no: 0.5, F yes: [0, 1]}}}}"
    given += "\nbetween: [[B], W]\nobserved: {A: T}\nquery: B | A"
    pieces = ["", *"[]{},: 01BT-", "[]", "{}", "p: ", "values: ", "''", "²", "[[]]"]
    for _ in range(1000):
        with suppress(SheetError):
            net = instance(mutated(rng, given, pieces).replace("\n\n", "\n")).net
            for variable in net.variables:
                assert len(variable.rows) in (0, net.size(variable.parents))
                assert all(sum(row) == 1 for row in variable.rows)

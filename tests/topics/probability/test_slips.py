"""Nets and HMMs that could be read in two ways, and ordinary forms that must be read."""

from fractions import Fraction

import pytest

from generator.core.dice import Dice
from generator.topics.probability.kinds.bif import read_bif
from tests.helpers import answer, instance, mistakes, read, refusal, source, typed

NET = "kind: bayes-net\nvariables:\n"
HMM = "kind: hmm\nprior: uniform\ntransition: {R: [0.7, 0.3], S: [0.4, 0.6]}\n"
CHAIN = {
    "kind": "hmm",
    "transition": {"R": [0.5, 0.5], "S": [0, 1]},
    "sensor": {"wet": [0.8, 0.2]},
    "observations": ["wet"],
}


def truths(given, name):
    """A variable's chance of its first value, row by row."""
    return [float(row[0]) for row in instance(given).net[name].rows]


def complaint(given):
    return refusal(given, ask="filtered" if "hmm" in given else "parameters")[1]


@pytest.mark.parametrize(
    "variables",
    [
        "  X: {F: 0.6, T: 0.4}\n  Y: {parents: X, p: [0.3, 0.5]}",
        "  X: {false: 0.6, true: 0.4}\n  Y: {parents: X, p: [0.3, 0.5]}",
        "  X: 0.4\n  Z: {parents: X, p: {0: 0.1, 1: 0.2}}\n  Y: {parents: X, p: [0.3, 0.5]}",
        "  Z: {parents: X, p: {0: 0.1, 1: 0.2}}\n  X: [0.6, 0.4]",
    ],
)
def test_a_list_is_doubted_where_false_comes_first_elsewhere(variables):
    line, message = refusal(NET + variables, ask="parameters")
    assert line == (NET + variables).count("\n") + 1 and "give `X` its `values`" in message


@pytest.mark.parametrize(
    ("variables", "chances"),
    [
        ("  X: {F: 0.6, T: 0.4}\n  Y: {parents: X, p: {F: 0.3, T: 0.5}}", [0.5, 0.3]),
        ("  X: {F: 0.6, T: 0.4}\n  Y: {parents: X, p: [0.3, 0.3]}", [0.3, 0.3]),
        ("  X: {values: [F, T], p: {F: .6, T: .4}}\n  Y: {parents: X, p: [.3, .5]}", [0.3, 0.5]),
        ("  X: {no: 0.6, yes: 0.4}\n  Y: {parents: X, p: [0.3, 0.5]}", [0.3, 0.5]),
    ],
)
def test_nothing_is_asked_where_the_order_is_settled_or_does_not_matter(variables, chances):
    assert truths(NET + variables, "Y") == chances


@pytest.mark.parametrize(
    "table",
    [
        "{P(+y|+t,+f): .9, P(+y|+t,-f): .8, P(+y|-t,+f): .3, P(+y|-t,-f): .1}",
        "{P(-y | f, t): .1, P(Y | T, ~F): .8, P(y | ~t, f): 30%, P(Y=F | T=F, F=F): .9}",
        "[+y|+t +f: .9, +y|+t -f: .8, +y|-t +f: .3, +y|-t -f: .1]",
        "{T F: .9, T ~F: .8, ~T F: .3, ~T ~F: .1}",
        "{T T: .9, T F: .8, F T: .3, F F: .1}",
    ],
)
def test_one_table_under_parents_named_t_and_f_in_many_spellings(table):
    given = f"{NET}  T: 0.5\n  F: {{P(+f): 0.2}}\n  Y: {{parents: [T, F], p: {table}}}"
    assert truths(given, "Y") == [0.9, 0.8, 0.3, 0.1]


def test_a_variable_named_f_may_be_false():
    given = f"{NET}  T: 0.5\n  F: 0.5\nquery: T | F="
    assert instance(given + "F").query.evidence == {"F": "false"}
    assert "write `F=true` or `F=false`" in complaint(given + "f")


def test_named_chances_need_no_order_of_parents_and_may_be_whole_rows():
    given = (
        f"{NET}  X: 0.5\n  W:\n    values: [lo, mid, hi]\n    p:\n      P(W | x): [.2, .3, .5]\n"
        "      P(lo | ~x): .1\n      P(W=mid | ~x): .1\n      P(hi | ~x): .8\nedges: X -> W"
    )
    assert truths(given, "W") == [0.2, 0.1]


@pytest.mark.parametrize(
    ("entry", "says"),
    [
        ("{parents: X, p: {P(+y|+x): .9}}", "lacks the row `F`"),
        ("{parents: X, p: {P(+y|+x): .9, P(-y|+x): .2, P(+y|-x): .5}}", "add up to 1.1"),
        ("{parents: X, p: {P(+y|+x): .9, P(y|x): .9}}", "given twice"),
        ("{parents: X, p: {P(+x|+y): .9, P(+x|-y): .1}}", "no entry of the table of `Y`"),
        ("{p: {P(+y|+x): .9, P(+y|-x): .1}}", "has no `parents`"),
    ],
)
def test_a_slip_among_named_chances_is_refused(entry, says):
    assert says in complaint(f"{NET}  X: 0.5\n  Y: {entry}")


@pytest.mark.parametrize(
    "edges",
    [
        "|\n  U, V -> W\n  W -> X, Y",
        "U, V -> W -> X, Y",
        "U, V -> W; X, Y <- W",
        "\n  - U, V -> W\n  - W -> X, Y",
        "[U, V -> W -> X, Y]",
        "['U, V -> W', 'W -> {X, Y}']",
    ],
)
def test_an_arrow_may_join_several_names(edges):
    net = instance(f"kind: bayes-net\nedges: {edges}").net
    parents = {variable.name: "".join(variable.parents) for variable in net.variables}
    assert parents == {"U": "", "V": "", "W": "UV", "X": "W", "Y": "W"}


def test_the_names_of_a_fan_may_hold_spaces_and_hyphens():
    net = instance("kind: bayes-net\nedges: Lung Cancer -> Short Breath, X-ray").net
    assert net.children["Lung Cancer"] == ["Short Breath", "X-ray"]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("edges: A -> B, C, D -> E", "among several arrows"),
        ("edges: A, B and C -> D", "several variables"),
        ("edges: A B -> C", "several variables"),
        ("edges: [Storm -> Flood, Strom -> Delay]", "one name mistyped"),
        ("edges: [Wet_Road -> Skid, Rain -> WetRoad]", "case or punctuation"),
        ("variables: [A, B, C]\nedges: [A -> B, C -> D]", "`D` is not under `variables`"),
        ("variables: {Fuel: {values: 3}}\nedges: [Full -> Start]", "one name mistyped"),
    ],
)
def test_a_slip_in_the_edges_is_refused(keys, says):
    assert says in complaint(f"kind: bayes-net\n{keys}")


def test_variables_that_are_both_declared_may_be_alike():
    given = "kind: bayes-net\nvariables: [Storm, Strom]\nedges: Storm -> Strom"
    assert instance(given).net.names == ("Storm", "Strom")


@pytest.mark.parametrize("term", ["X'", "X′", "X^c", "X̄", r"\bar{X}", "notX"])
def test_a_complement_is_never_pointed_to_its_opposite(term):
    assert "write `~X`" in complaint(f"{NET}  X: 0.5\n  Y: 0.5\n  C: 0.5\nquery: Y | {term}")


@pytest.mark.parametrize("added", ["{Z: {parents: X, p: [0.6, 0.1]}}", "{Z: 0.3}"])
def test_a_part_is_told_that_its_variables_replace_those_above(added):
    sheet = (
        "problems:\n- given: {kind: bayes-net, variables: {X: 0.5}}\n  parts:\n"
        f"  - given: {{variables: {added}, query: X | Z}}\n    ask: probability"
    )
    (only,) = mistakes(sheet)
    assert only.place.line == 4 and "replaces those above it, so this net lacks `X`" in only.message


BIF = """network unknown { }
variable Age Group { type discrete [ 2 ] { (0, 40], (40, 99] }; }
variable Dose { type discrete [ 2 ] { very low, high (oral) }; }
variable Cure { type discrete [ 2 ] { not yet, [done] }; }
probability ( Age Group ) { table 0.5, 0.5 ; }
probability ( Dose ) { table 0.25, 0.75 ; }
probability ( Cure | Age Group, Dose ) {
    ( (0, 40], very low ) 0.5, 0.5;
    ( (0, 40], high (oral) ) 0.1, 0.9;
    ( (40, 99], very low ) 0.8, 0.2;
    ( (40, 99], high (oral) ) 0.4, 0.6;
}"""


def test_names_in_bif_may_hold_spaces_and_brackets():
    net = read_bif(BIF.encode(), "net.bif").net
    assert net["Age Group"].values == ("(0,40]", "(40,99]")
    assert net["Cure"].rows[2] == (Fraction(4, 5), Fraction(1, 5))


@pytest.fixture
def filed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "net.bif").write_text(BIF)
    return {"kind": "bayes-net", "file": "net.bif"}


def test_a_query_may_name_such_values(filed):
    query = "P(Cure=not yet | Age Group=(40, 99], Dose=high (oral))"
    assert answer({**filed, "query": query}, None, "probability") == "2/5"


def test_a_twin_of_a_variable_in_the_file_is_not_added(filed):
    (only,) = mistakes(source({**filed, "variables": {"dose": 0.5}}, None, "parameters"))
    assert "the file has `Dose`" in only.message


@pytest.mark.parametrize("key", ["start", "initial", "pi"])
def test_a_start_must_be_placed_at_step_0_or_1(key):
    given = {**CHAIN, key: "R"}
    (only,) = mistakes(source(given, None, "likelihood"))
    assert "`first-observation`" in only.message
    assert answer(given, {"first-observation": "at-start"}, "likelihood") == "4/5"
    assert answer(given, {"first-observation": "after-transition"}, "likelihood") == "1/2"


def test_nothing_is_asked_of_a_prior_or_of_a_start_that_a_move_leaves_alone():
    assert answer({**CHAIN, "prior": "R"}, None, "likelihood") == "1/2"
    assert answer({**CHAIN, "start": "S"}, None, "likelihood") == "1/5"


def test_variants_keep_a_start_that_a_move_leaves_alone():
    given = {**CHAIN, "start": "uniform", "transition": {"R": [0.7, 0.3], "S": [0.3, 0.7]}}
    problem = read(source(given, None, "likelihood")).problems[0].case.problem
    drawn = problem.vary(Dice("seed"), {}, thorough=True)
    drawn["start"] = drawn.pop("prior")
    assert answer({**given, **drawn}, None, "likelihood")


def test_lists_are_doubted_where_the_states_come_in_two_orders():
    given = {**CHAIN, "prior": {"S": 0.25, "R": 0.75}}
    (only,) = mistakes(source(given, None, "likelihood"))
    assert "add `states`" in only.message
    assert answer({**given, "states": ["R", "S"]}, None, "likelihood") == "17/40"


def test_rows_of_lists_must_follow_the_declared_states():
    assert "order of `states`" in complaint(HMM + "states: [S, R]\nsensor: {U: [.9, .2]}")


def test_keyed_tables_may_have_their_states_in_any_order():
    given = (
        "kind: hmm\nprior: {S: 0.25, R: 0.75}\ntransition: {R: {S: 1}, S: {R: 1}}\n"
        "sensor: {U: {S: 0.2, R: 0.6}}\nobservations: U"
    )
    assert read(typed(given, ask="likelihood")).answers()["q"]["likelihood"] == "3/10"


@pytest.mark.parametrize(
    ("sensor", "says"),
    [
        ("{U: {R: 0.9}}", "`U` has no chance in `S`"),
        ("{a: {R: 0.5, S: 0.1}, b: {R: 0.2}}", "`b` has no chance in `S`"),
        ("{yes: [0.5, 0.2], no: [0.1, 0.3]}", "not 1"),
        ("{U: [0.5, 0.2], not U: [0.1, 0.3]}", "not 1"),
        ("{R: {a: 0.8, b: 0.1}, S: {a: 0.2, b: 0.7}}", "add up to 0.9, not 1"),
    ],
)
def test_a_sensor_that_cannot_be_meant_is_refused(sensor, says):
    assert says in complaint(f"{HMM}sensor: {sensor}")


def test_a_sensor_may_list_only_the_observations_that_occur():
    assert len(instance(HMM + "sensor: {time: [0.1, 0.05], flies: [0.2, 0.3]}").model.sensor) == 2

"""`broken`, `next-values`, `of`, constraints with `in`, and problems that a part extends."""

import re
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests import instances
from tests.classroom.helpers import answers_of, distinct, variants
from tests.helpers import answer, mistakes, read, source, words
from tests.topics.constraints.oracles import brute_force
from tests.topics.samples import grade

AC3 = {"algorithm": "ac3"}
PLAIN = {"algorithm": "backtracking"}
CHECKING = {**PLAIN, "inference": "forward-checking"}
LCV = {**CHECKING, "value-order": "lcv"}
REPAIR = {"algorithm": "min-conflicts", "start": {"A": 3, "B": 2, "C": 2, "D": 1}}
DAYS = {
    "kind": "csp",
    "variables": {"A..D": "1..4"},
    "constraints": ["A in {2, 3, 4}", "B < A", "B != C", "D not in {1, 2}"],
}
HOPELESS = {**DAYS, "constraints": ["A < B", "B < 2"]}


def pointed(given, solve, ask, of):
    return read(source(given, solve, ask, of=of)).answers()["q"][ask]


def broken_by(given, values):
    """The constraints whose variables all have values, and that fail."""
    decided = (c for c in given["constraints"] if set(re.findall("[A-E]", c)) <= values.keys())
    return [rule for rule in decided if not eval(rule, {}, dict(values))]


@pytest.mark.parametrize("seed", range(30))
def test_broken_counts_each_failing_constraint_for_all_its_variables(seed):
    rng = Random(seed)
    given = instances.csp(rng)
    start = {v: rng.choice(own) for v, own in given["variables"].items()}
    start |= given.get("assigned", {})
    due = {v: sum(v in rule for rule in broken_by(given, start)) for v in start}
    assert answer(given, {**REPAIR, "start": start}, "broken") == due


@pytest.mark.parametrize("seed", range(30))
def test_lcv_orders_values_by_the_legal_values_that_they_leave(seed):
    given = instances.csp(Random(seed))
    fixed = given.get("assigned", {})
    if broken_by(given, fixed):
        fixed = given["assigned"] = {}
    free = {v: own for v, own in given["variables"].items() if v not in fixed}

    def legal(name, made):
        rules = {"constraints": [rule for rule in given["constraints"] if name in rule]}
        return [x for x in free[name] if not broken_by(rules, {**made, name: x})]

    for name in free:
        left = {
            x: sum(len(legal(v, {**fixed, name: x})) for v in free if v != name)
            for x in legal(name, fixed)
        }
        assert pointed(given, LCV, "next-values", name) == sorted(left, key=lambda x: -left[x])


@pytest.mark.parametrize("inference", ["none", "forward-checking", "arc-consistency"])
@pytest.mark.parametrize("preprocess", ["none", "arc-consistency"])
def test_next_values_are_those_that_a_full_search_tries_below_its_root(inference, preprocess):
    solve = {**LCV, "inference": inference, "preprocess": preprocess}
    solve |= {"variable-order": "mrv", "find": "all"}
    for seed in range(15):
        found = answer(instances.csp(Random(seed)), solve, ["tree", "next-values"])
        assert found["next-values"] == [int(n["label"][2:]) for n in found["tree"]["children"]]


@pytest.mark.parametrize("solve", [AC3, CHECKING])
def test_a_domain_is_what_the_reasons_in_its_working_leave(solve):
    ask = "domains" if solve is AC3 else "initial-domains"
    for seed in range(20):
        given = instances.csp(Random(seed))
        text = words(source(given, solve, ask, of="C"))
        losses = re.findall(r"(?m)(?:^C \||C loses) ([\d, ]+)", text)
        lost = {int(x) for loss in losses for x in loss.split(",")}
        fixed = given.get("assigned", {})
        before = [fixed["C"]] if "C" in fixed else given["variables"]["C"]
        assert pointed(given, solve, ask, "C") == {"C": [x for x in before if x not in lost]}


def test_the_working_has_what_leads_to_a_domain_and_nothing_else():
    text = words(source({**DAYS, "assigned": {"A": 2}}, AC3, "domains", of="C"))
    assert "Give the domain of C after AC-3." in text
    assert re.findall(r"([A-D]) loses", text) == ["B", "C"]


@pytest.mark.parametrize(
    ("solve", "ask", "of", "row"),
    [
        (LCV, "next-values", "A", "2 | 3 | B: 2, 3, 4"),
        (REPAIR, "broken", None, "D | 1 | breaks D ∉ {1, 2}"),
        (REPAIR, "neighbors", "B", "3 | 2 | breaks B < A"),
        (CHECKING, "domains", "B", "Step | Assignment | B | Outcome"),
    ],
)
def test_the_working_shows_what_is_counted(solve, ask, of, row):
    assert row in words(source(DAYS, solve, ask, of=of))


@pytest.mark.parametrize(
    ("given", "solve", "ask", "of", "typed", "reason"),
    [
        (DAYS, AC3, "domains", "B", "1, 2, 3", None),
        (DAYS, AC3, "domains", "B", "B ∈ {1, 2, 3}", None),
        (DAYS, AC3, "domains", "C", "unchanged", None),
        (DAYS, AC3, "domains", "B", "1..4", "ruled out by B < A"),
        (HOPELESS, AC3, "domains", "A", "{}", None),
        (DAYS, AC3, "domains", "B", "{}", "no domain for B"),
        ({**DAYS, "assigned": {"A": 2}}, CHECKING, "initial-domains", "A, B", "A=2, B=1", None),
        (DAYS, CHECKING, "domains", "B", "step 1: 1", None),
        (DAYS, CHECKING, "domains", "C", "1: C = 1..4; 2: C = 2, 3, 4; 3: C = 2; 4: C = 2", None),
        (DAYS, CHECKING, "domains", "C", "step 1: 1..4", "there is more"),
        (DAYS, CHECKING, "domains", "B", "step 1: 1, 2", "domain for B is wrong"),
        (DAYS, LCV, "next-values", None, "4, 3, 2", None),
        (DAYS, LCV, "next-values", None, "4, 2, 3", "rules out fewer than 2"),
        (DAYS, LCV, "next-values", None, "1, 4", "not in the domain"),
        (DAYS, LCV, "next-values", "C", "2, 1, 3, 4", "listed before 2"),
        (DAYS, REPAIR, "broken", None, "0, 1, 1, 1", None),
        (DAYS, REPAIR, "broken", None, "A: 1, B: 1, C: 1, D: 1", "number for A is wrong"),
        (DAYS, REPAIR, "broken", "D", "1", None),
        (DAYS, REPAIR, "neighbors", "B", "1, 2, 2, 2", None),
    ],
)
def test_a_wrong_answer_is_told_why(given, solve, ask, of, typed, reason):
    found = grade(read(source(given, solve, ask, of=of)), "q", ask, typed)
    assert (found.verdict == "right") == (reason is None), found
    assert (reason or "") in found.reason


@pytest.mark.parametrize(
    ("solve", "ask", "of", "message"),
    [
        (LCV, "next-values", "A", "`A` is fixed from the start"),
        (LCV, "next-values", "B, C", "name only one"),
        (LCV, "next-values", "Z", "there is no variable `Z`"),
        (REPAIR, "neighbors", "A", "`A` is fixed from the start"),
        (PLAIN, "broken", "A", "`broken` needs"),
        (AC3, "next-values", "B", "`next-values` needs"),
    ],
)
def test_what_cannot_be_asked_is_refused(solve, ask, of, message):
    sheet = source({**DAYS, "assigned": {"A": 3}}, solve, ask, of=of)
    assert message in mistakes(sheet)[0].message


@pytest.mark.parametrize(("typed", "verdict"), [("4", "unreadable"), ("3", "wrong")])
def test_the_right_first_value_alone_goes_to_a_person(typed, verdict):
    sheet = read(source(DAYS, LCV, "next-values"))
    assert grade(sheet, "q", "next-values", typed).verdict == verdict


def test_a_worksheet_does_not_name_the_next_variable():
    sheet = source(DAYS, {**LCV, "variable-order": "mrv"}, "next-values")
    assert "For D" in words(sheet)
    assert "values of the next variable" in words(sheet, WorksheetComposer)


@pytest.mark.parametrize("seed", range(10))
def test_membership_is_a_unary_constraint_to_every_solver(seed):
    given = instances.csp(Random(seed))
    spelt = {**given, "constraints": [*given["constraints"], "A == 1 or A == 3", "B != 2"]}
    given["constraints"] += ["A in {1, 3}", "B not in {2}"]
    assert answer(given, None, "solution-count") == len(brute_force(given))
    for solve, ask in [(AC3, "revisions"), (PLAIN, "assignments"), (LCV, "domains")]:
        assert answer(given, solve, ask) == answer(spelt, solve, ask)


@pytest.mark.parametrize(
    ("solve", "ask", "of"),
    [
        (AC3, "domains", "B"),
        (LCV, ["initial-domains", "next-values"], None),
        (REPAIR, "broken", "B, D"),
    ],
)
def test_variants_keep_their_sets_and_change_the_answer(solve, ask, of):
    original = source(DAYS, solve, ask, of=of, vary=True)
    made = variants(original, 3)
    assert all("∈ {2, 3, 4}" in words(text) and "∉ {1, 2}" in words(text) for text in made)
    assert distinct(answers_of([original, *made])) > 1


@pytest.mark.parametrize(
    ("added", "news"),
    [
        ({"constraints": ["C < D"]}, "New constraint: C < D."),
        ({"variables": {"E": "1..2"}}, "New variable: E ∈ {1, 2}."),
        ({"variables": {"C": "1..2"}}, "Now C ∈ {1, 2}."),
        ({"constraints": [{"variables": ["C"], "allowed": [[1]]}]}, "Table 1: C may be"),
    ],
)
def test_a_part_that_adds_prints_only_what_is_new(added, news):
    text = words(source(DAYS, parts=[{"given": {"add": added}, "ask": "space-size"}]))
    assert news in text
    assert text.count("B < A") == text.count("A, B") == 1


def test_a_part_that_drops_a_constraint_prints_those_that_remain():
    parts = [{"given": {"constraints": ["B < A"]}, "ask": "space-size"}]
    assert "Constraints: B < A." in words(source(DAYS, parts=parts))

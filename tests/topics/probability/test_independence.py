"""Independence by the numbers: verdicts, working and typed answers."""

import random

import pytest

from tests.helpers import answer, mistakes, read, source, words
from tests.topics.probability.random_nets import as_variables, random_net
from tests.topics.probability.test_joint import FERRY, as_joint, full_table
from tests.topics.samples import grade

GIVEN = {"kind": "joint", "variables": list("CAB"), "p": FERRY, "between": ["A", "B"]}
SCREENED = GIVEN | {"observed": ["C"]}


def by_definition(net, first, second, observed):
    """Whether P(x | y, z) is the same for each y that can happen with z."""
    cells, totals = {}, {}
    for event, chance in full_table(net):
        x, y, z = (tuple(event[name] for name in side) for side in (first, second, observed))
        cells[x, y, z] = cells.get((x, y, z), 0) + chance
        totals[y, z] = totals.get((y, z), 0) + chance
    found = {(x, z, p / totals[y, z]) for (x, y, z), p in cells.items() if totals[y, z]}
    return len(found) == len({(x, z) for x, z, _ in found})


def test_the_verdict_agrees_with_the_definition_for_nets_and_tables():
    verdicts = set()
    for rng in map(random.Random, range(40)):
        net = random_net(rng, 5)
        names, cut = rng.sample(net.names, 5), rng.randint(1, 2)
        first, second, observed = names[:cut], names[2:3], names[3 : rng.randint(3, 5)]
        due = by_definition(net, first, second, observed)
        verdicts.add(due)
        for given in as_joint(net), {"kind": "bayes-net", "variables": as_variables(net)}:
            asked = given | {"between": [first, second], "observed": observed}
            assert answer(asked, None, "independent") is due
        assert ("Yes: " if due else "No: ") in words(source(asked, ask="independent"))
    assert verdicts == {True, False}


def test_values_that_cannot_be_observed_are_left_out():
    sheet = source(SCREENED | {"p": [0.06, 0.14, 0.24, 0.56, 0, 0, 0, 0]}, ask="independent")
    assert "probability 0 are left out" in words(sheet)
    assert "T | T | F | 0.2 | 0.7 | 0.14 | 0.14" in words(sheet)


def test_products_that_barely_differ_are_printed_apart():
    given = GIVEN | {"variables": ["A", "B"], "p": [0.250001, 0.249999, 0.249999, 0.250001]}
    assert "0.250001" in words(source(given, ask="independent")).split("but")[-1]


@pytest.mark.parametrize(
    "change", [{"observed": ["C=true"]}, {"observed": {"C": False}}, {"between": ["~A", "B"]}]
)
def test_a_value_is_refused_and_not_dropped(change):
    assert "no value for" in mistakes(source(GIVEN | change, ask="independent"))[0].message


def test_a_net_without_numbers_is_pointed_to_d_separation():
    given = {"kind": "bayes-net", "edges": "A -> C -> B", "between": ["A", "B"]}
    assert "`d-separated`" in mistakes(source(given, ask="independent"))[0].message


YES = [
    "yes", "True", "independent", "Independent.", "conditionally independent", "A ⊥ B | C",
    "B ⫫ A | C", "yes, they are conditionally independent given C", "A is independent of B given C",
    "Yes, because P(A,B|C) = P(A|C)P(B|C)", "they are independent", "yes, all the products agree",
]  # fmt: skip
NO = [
    "no", "false", "not independent", "dependent", "not conditionally independent", "A ⊥̸ B | C",
    "No, since 0.56 != 0.5", "A and B are not independent given C", "no, they are dependent",
]  # fmt: skip


@pytest.mark.parametrize("typed", YES + NO)
def test_a_verdict_is_read_as_people_write_it(typed):
    found = grade(read(source(SCREENED, ask="independent")), "q", "independent", f'"{typed}"')
    assert found.verdict == ("right" if typed in YES else "wrong")


@pytest.mark.parametrize(
    "typed", ["A ⊥ C | B", "yes, if C is true", "not d-separated", "marginally independent"]
)
def test_an_answer_to_another_question_is_neither_right_nor_wrong(typed):
    found = grade(read(source(SCREENED, ask="independent")), "q", "independent", f'"{typed}"')
    assert found.verdict not in ("right", "wrong")


def test_an_answer_on_d_separation_may_still_be_headed_independent():
    given = {"kind": "bayes-net", "edges": "A -> C -> B", "between": ["A", "B"]}
    sheet = read(source(given, ask="d-separated"))
    assert grade(sheet, "q", "d-separated", '"Independent: no"').verdict == "right"

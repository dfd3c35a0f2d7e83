"""PDDL files: what they mean, and what is refused."""

from pathlib import Path

import pytest

from generator.core.errors import Place, SheetError
from generator.reading.attachments import File
from generator.topics.search.planning.describing import describe_task
from generator.topics.search.planning.pddl import read_pddl
from tests.helpers import source

DOMAIN = """; A lift. (With a bracket in a comment.
(define (domain lift)
  (:requirements :strips :typing :action-costs)
  (:types guest porter - person floor)
  (:constants ground - floor)
  (:predicates (at ?p - person ?f - floor) (tired ?p - person) (old ?p - person))
  (:functions (total-cost) - number)
  (:action climb
    :parameters (?p - person ?from ?to - floor)
    :precondition (and (at ?p ?from) (not (= ?from ?to)) (not (tired ?p)))
    :effect (and (not (at ?p ?from)) (at ?p ?to) (when (old ?p) (tired ?p))
                 (increase (total-cost) 2.5)))
  (:action rest :parameters (?p - guest) :effect (not (tired ?p))))
"""
PROBLEM = """(define (problem up) (:domain LIFT)
  (:objects g - guest p - porter attic - floor)
  (:init (AT g ground) (at p ground) (old g) (= (total-cost) 0))
  (:goal (and (at g attic) (not (tired g))))
  (:metric minimize (total-cost)))
"""


def task(domain=DOMAIN, problem=PROBLEM, encoding="utf-8"):
    texts = {"domain.pddl": domain, "problem.pddl": problem}
    return read_pddl(*(File(name, Place(), text.encode(encoding)) for name, text in texts.items()))


def test_types_costs_and_conditions_are_read():
    climb, rest = task().schemas
    assert task().objects == ("ground", "g", "p", "attic")
    assert [each.objects for each in climb.parameters.values()][:2] == [
        ("g", "p"),
        ("ground", "attic"),
    ]
    assert rest.parameters["?p"].objects == ("g",)
    assert (climb.cost, rest.cost) == (2.5, 0)
    assert [(str(fact), sign) for fact, sign in climb.when[0].condition] == [("old(?p)", True)]
    assert [(str(fact), sign) for fact, sign in task().goal] == [
        ("at(g, attic)", True),
        ("tired(g)", False),
    ]


def test_with_no_metric_every_action_costs_one():
    unmeasured = task(problem=PROBLEM.replace("(:metric minimize (total-cost))", ""))
    assert [schema.cost for schema in unmeasured.schemas] == [1, 1]
    assert "no metric, so each action costs 1" in str(list(describe_task(unmeasured)))
    assert "no metric" not in str(list(describe_task(task())))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_may_be_saved_in_any_usual_way(encoding, line_end):
    saved = (text.replace("\n", line_end).replace("  ", "\t") for text in (DOMAIN, PROBLEM))
    assert task(*saved, encoding) == task()


@pytest.mark.parametrize(
    ("old", "new", "line", "told"),
    [
        ("(and (at ?p ?from)", "(or (at ?p ?from)", 10, "disjunctive conditions"),
        ("(when (old ?p) (tired ?p))", "(forall (?q) (tired ?q))", 11, "quantifiers"),
        ("?p - guest", "?p - (either guest porter)", 13, "union types"),
        ("(:action rest", "(:durative-action rest", 13, "durative actions"),
        ("(total-cost) 2.5", "(total-cost) (height ?to)", 12, "costs that vary"),
        ("(total-cost) 2.5", "(total-cost) -1", 12, "negative"),
        ("increase (total-cost)", "increase (fuel)", 12, "numeric fluents"),
        ("(old ?p) (tired ?p))", "(old ?p) (increase (total-cost) 1))", 11, "within `when`"),
        ("(not (= ?from ?to))", "(= (height ?to) 1)", 10, "numeric fluents"),
        ("(not (= ?from ?to))", "(not (and (old ?p)))", 10, "more than an atom"),
        ("(when (old ?p)", "(when (odl ?p)", 11, "did you mean `old`"),
        ("(when (old ?p)", "(when (old ?q)", 11, "not a parameter"),
        ("(when (old ?p)", "(when (old)", 11, "takes 1 argument"),
        ("?p - guest", "?p - gust", 13, "not a type"),
        ("2.5)))", "2.5))))", 13, "follows the end"),
        ("(not (tired ?p)))\n", "(not (tired ?p))\n", 11, "`)` that is missing"),
        ("(and (at ?p ?from)", "(and (at ?from ?p)", 10, "takes the type `person`"),
        ("(at ?p ?to)", "(at ?p to)", 11, "`?to`"),
        ("(:action rest", "(:action climb", 8, "two actions"),
        (":precondition", ":precond", 10, "`:precond` is not understood"),
        ("(:constants", "(constants", 5, "`constants` is not understood"),
    ],
)
def test_a_fault_of_the_domain_is_named_at_its_line(old, new, line, told):
    with pytest.raises(SheetError) as raised:
        task(DOMAIN.replace(old, new))
    (found,) = raised.value.mistakes
    assert (raised.value.path, found.place.line) == ("domain.pddl", line)
    assert told in found.message


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("LIFT", "stairs", "for the domain `stairs`"),
        ("(at g attic)", "(at g atic)", "not an object"),
        ("minimize (total-cost)", "minimize (total-time)", "metrics other"),
        ("minimize", "maximize", "maximize"),
        ("(total-cost) 0", "(total-cost) 3", "numeric fluents"),
        (PROBLEM, DOMAIN, "the right way round"),
        (PROBLEM, "", "end of file"),
        ("(at g attic)", "(at attic g)", "takes the type"),
        ("g - guest p - porter attic - floor", "p - porter attic - floor g", "takes the type"),
    ],
)
def test_a_fault_of_the_problem_is_named(old, new, told):
    with pytest.raises(SheetError) as raised:
        task(problem=PROBLEM.replace(old, new))
    assert raised.value.path == "problem.pddl"
    assert told in raised.value.mistakes[0].message


def test_a_sheet_reports_a_fault_in_the_file_that_has_it(cli):
    Path("domain.pddl").write_text(DOMAIN.replace("(when (old", "(when (odl"), encoding="utf-8")
    Path("problem.pddl").write_text(PROBLEM, encoding="utf-8")
    given = {"kind": "strips", "domain": "domain.pddl", "problem": "problem.pddl"}
    Path("sheet.yaml").write_text(source(given, ask="cost"), encoding="utf-8")
    assert cli("solve", "sheet.yaml").err.startswith("domain.pddl:11:")

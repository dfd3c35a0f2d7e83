from tests.classroom.helpers import (
    ASTAR,
    GRAPH,
    OVERESTIMATE,
    answers_of,
    each_varying_sheet,
    original_and_variants,
    variants,
)
from tests.helpers import nodes, read, source


def answers_to_all(name, seed):
    """The original's answers, then each variant's."""
    return answers_of(original_and_variants(name, seed))


def work(answers):
    """The nodes that were generated, tried or visited, from the answers alone."""
    count = len(list(nodes(answers["tree"]))) - len(answers.get("pruned", ()))
    if "solution" in answers:
        return count - 1  # the root tries no value
    return count


def outcome(answers):
    return answers.get("cost") is None, answers.get("solution") is None, answers.get("admissible")


def backtracks(answers):
    if "solution" not in answers:
        return False
    parents = [node for node in nodes(answers["tree"]) if node["children"]]
    return len(parents) > len(answers["solution"])


def prunes(answers):
    return bool(answers.get("pruned"))


@each_varying_sheet
def test_a_variant_takes_about_the_originals_work(name, seed):
    original, *others = map(work, answers_to_all(name, seed))
    assert all(abs(other - original) <= 0.2 * original for other in others)


@each_varying_sheet
def test_a_variant_ends_as_the_original_does(name, seed):
    original, *others = map(outcome, answers_to_all(name, seed))
    assert set(others) == {original}


@each_varying_sheet
def test_a_variant_keeps_backtracking_and_pruning(name, seed):
    original, *others = answers_to_all(name, seed)
    for trait in (backtracks, prunes):
        if trait(original):
            assert all(map(trait, others))


@each_varying_sheet
def test_a_variant_has_as_many_variables_as_the_original(name, seed):
    problems = [read(text).problems[0].case.problem for text in original_and_variants(name, seed)]
    assert len({len(getattr(problem, "domains", ())) for problem in problems}) == 1


def test_a_part_with_its_own_heuristic_keeps_its_verdict():
    parts = [
        {"solve": ASTAR, "ask": ["admissible", "cost"]},
        {"given": {"heuristic": OVERESTIMATE}, "ask": "admissible"},
    ]
    for text in variants(source(GRAPH, parts=parts, vary=True), 5):
        assert [part["admissible"] for part in read(text).answers().values()] == [True, False]

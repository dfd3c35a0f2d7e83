"""Judging the factors that an answer lists, with or without their numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from generator.answers import credit
from generator.answers.factors import FactorShape, TypedFactor
from generator.answers.lists import InOrder
from generator.answers.shape import Judgement
from generator.core.words import listing
from generator.topics.probability.solvers.elimination import Elimination

Listed = tuple[TypedFactor, ...]


def judge_factors(
    run: Elimination, shape: FactorShape, numbered: Collection[int], typed: Listed, right: Listed
) -> Judgement:
    """Up to the first wrong scope, a share for each scope and one for each table asked for."""
    theirs = _only_sums(run, list(typed))
    judged = InOrder(shape).compare(tuple(theirs), right)
    lacking = [
        f"f{step + 1}" for step, mine in enumerate(theirs) if step in numbered and not mine.numbers
    ]
    if judged.is_right and not lacking:
        return judged
    found = 0
    for step, (mine, due) in enumerate(zip(theirs, right, strict=False)):
        if not shape.has_the_scope(mine, due):
            break
        found += 1 + (step in numbered and bool(mine.numbers) and shape.compare(mine, due).is_right)
    earned = credit.of_table(found, len(right) + len(numbered), max(0, len(theirs) - len(right)))
    if judged.step is None:
        return Judgement(
            earned, f"the variables are right, but the numbers of {listing(lacking)} are missing"
        )
    if judged.step < min(len(theirs), len(right)):
        return Judgement(
            earned, _fault(run, judged.step, theirs[judged.step], judged.reason), judged.step
        )
    return judged._replace(credit=earned)


def _only_sums(run: Elimination, factors: list[TypedFactor]) -> list[TypedFactor]:
    """Some courses also list the starting factors, each product, or the last one."""

    def scopes(start: int, end: int | None = None) -> list[frozenset[str]]:
        return [frozenset(factor.scope) for factor in factors[start:end]]

    plan = run.plan
    if Counter(scopes(0, len(plan.start))) == Counter(map(frozenset, plan.start)):
        del factors[: len(plan.start)]
    for index, step in enumerate(plan.steps):
        if scopes(index, index + 2) == [set(step.joined), set(step.scope)]:
            del factors[index]
    return factors[:-1] if scopes(len(plan.steps)) == [set(plan.kept)] else factors


def _fault(run: Elimination, index: int, mine: TypedFactor, of_numbers: str) -> str:
    """It names no variable that the factor should have."""
    steps, name, scope = run.plan.steps, f"f{index + 1}", set(mine.scope)
    if mine.eliminated not in ("", steps[index].eliminated):
        return f"{name} does not come from summing out {mine.eliminated}"
    if scope == set(steps[index].scope):
        return f"{name} has the right variables, but {of_numbers}"
    for other in steps[index + 1 :]:
        if scope == run.plan.scope_instead(index, other.eliminated):
            return f"{name} is what summing out {other.eliminated} makes, and that comes later"
    if gone := [step.eliminated for step in steps[: index + 1] if step.eliminated in scope]:
        return f"{name} cannot have {listing(gone)}: a variable is gone once it is summed out"
    if scope - set(steps[index].scope):
        return f"{name} has a variable that is in none of the factors that this step multiplies"
    return f"{name} lacks a variable of the factors that this step multiplies"

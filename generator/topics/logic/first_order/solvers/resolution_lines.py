"""A refutation as numbered lines, in which two clauses that are resolved share no variable."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count

from generator.core.errors import LimitError
from generator.core.records import NamedTuple
from generator.reading.sentences.terms import (
    Substitution,
    Term,
    is_too_large,
    substituted,
    variables_in,
)
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.clauses import OpenClause
from generator.topics.logic.first_order.solvers.inferences import (
    factors,
    instance_of,
    resolvent,
    variables_of,
)
from generator.topics.logic.first_order.solvers.resolution_loop import Deduced
from generator.topics.logic.solvers.resolution import MOST_STEPS


class UnifiedLine(NamedTuple):
    """A `premise` with perhaps other variables, or what follows from lines, numbered from 1.

    The unifier gives the clause exactly. It `renames` if it also gives a variable a new name.
    """

    clause: OpenClause
    parents: tuple[int, ...]
    unifier: Substitution
    premise: OpenClause | None = None
    renames: bool = False


class UnifiedProof(NamedTuple):
    """The premises that are used, in their given order, and then what is derived."""

    lines: tuple[UnifiedLine, ...]
    operations: int  # that finding it took

    @property
    def premises(self) -> list[OpenClause]:
        return [line.premise for line in self.lines if line.premise is not None]

    @property
    def steps(self) -> int:
        return sum(1 for line in self.lines if line.parents)

    @property
    def factorings(self) -> int:
        return sum(len(line.parents) == 1 for line in self.lines)


def lines_of(
    empty: Deduced,
    premises: Sequence[Deduced],
    is_variable: Callable[[str], bool],
    taken: Collection[str],
) -> tuple[UnifiedLine, ...]:
    """Each variable has a name that `is_variable`, and is not `taken` by a symbol."""
    if empty.steps > MOST_STEPS:
        raise LimitError(f"its proof passes the limit of {MOST_STEPS} steps; use fewer formulas")
    used = _with_ancestors(empty, {})
    order = [each for each in premises if each in used] + [each for each in used if each.parents]
    numbers = {each: number for number, each in enumerate(order, 1)}
    lines: dict[Deduced, UnifiedLine] = {}
    in_use = set(taken)

    def renaming(names: Iterable[str]) -> dict[str, Term]:
        """To such as `x4` in line 4."""
        new = {}
        for name in names:
            stems = (name.rstrip("0123456789_'′"), "x", "X")
            choices = (f"{stem}{number}" for number in count(len(lines) + 1) for stem in stems)
            chosen = next(each for each in choices if is_variable(each) and each not in in_use)
            in_use.add(chosen)
            new[name] = variable(chosen)
        return new

    for each in order:
        if not each.parents:
            own = variables_of(each.clause)
            unfit = [name for name in own if name in in_use or not is_variable(name)]
            in_use.update(own)
            clause = instance_of(each.clause, renaming(unfit))
            lines[each] = UnifiedLine(clause, (), {}, each.clause)
            continue
        clause, unifier = _inferred(each, [lines[parent].clause for parent in each.parents])
        partners = (other for child in order if each in child.parents for other in child.parents)
        theirs = {name for one in partners if one in lines for name in variables_of(lines[one][0])}
        new = renaming(name for name in variables_of(clause) if name in theirs)
        unifier = {name: substituted(term, new) for name, term in unifier.items()} | new
        parents = tuple(sorted(numbers[parent] for parent in each.parents))
        lines[each] = UnifiedLine(instance_of(clause, new), parents, unifier, renames=bool(new))
    return tuple(lines.values())


def _with_ancestors(deduced: Deduced, found: dict[Deduced, None]) -> dict[Deduced, None]:
    """Each once, and after its parents."""
    if deduced not in found:
        for parent in deduced.parents:
            _with_ancestors(parent, found)
        found[deduced] = None
    return found


def _inferred(step: Deduced, parents: Sequence[OpenClause]) -> tuple[OpenClause, dict[str, Term]]:
    """The same step, taken again with the variables that are printed."""
    if len(parents) == 1:
        again = next(factor for factor in factors(parents[0]) if factor.places == step.places)
        return again.clause, again.unifier
    here, there = step.places
    resolved = resolvent(parents[0], here, parents[1], there)
    assert resolved
    return resolved.clause, resolved.unifier


def one_answer(lines: Sequence[UnifiedLine], asked: Mapping[int, Term]) -> tuple[Term, ...] | None:
    """What a proof binds the query's variables to, if that is one term for each, with no variable.

    `asked` has an answer literal, as in the textbook, for each line of the negated query.
    """
    answers: list[set[Term]] = []
    for number, line in enumerate(lines, 1):
        atoms = {
            substituted(atom, line.unifier) for one in line.parents for atom in answers[one - 1]
        }
        atoms |= {asked[number]} if number in asked else set()
        if len(atoms) > MOST_STEPS or any(map(is_too_large, atoms)):
            return None
        if set(variables_in(*atoms)) - set(variables_of(line.clause)):
            return None  # no later step can bind it
        answers.append(atoms)
    return answers[-1].pop().arguments if len(answers[-1]) == 1 else None

"""Reading the variables that `of` names."""

from __future__ import annotations

from generator.contract.pointing import names_in
from generator.core.errors import mistake
from generator.core.words import quote
from generator.reading.nodes import Node
from generator.topics.constraints.problem import ConstraintProblem


def free_names_in(of: Node, problem: ConstraintProblem) -> tuple[str, ...]:
    """None of them may be fixed."""
    noun = problem.variable_noun
    names = names_in(of, problem.domains, noun)
    for name in names:
        if name in problem.assigned:
            raise mistake(of.place, f"{quote(name)} is fixed from the start; name another {noun}")
    return names


def one_free_name_in(of: Node, problem: ConstraintProblem, ask: str) -> str:
    name, *others = free_names_in(of, problem)
    if others:
        fault = f"`{ask}` is about one {problem.variable_noun}"
        raise mistake(of.place, f"{fault}; name only one, and give each other a part of its own")
    return name

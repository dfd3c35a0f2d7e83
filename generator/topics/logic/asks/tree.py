"""The tree of DPLL, or of backward chaining."""

from __future__ import annotations

from generator.answers.names import OneName, Unlisted
from generator.answers.shape import Json
from generator.answers.trees import TreeShape
from generator.answers.truths import literal_names
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps
from generator.core.errors import LimitError
from generator.core.words import count
from generator.topics.logic.asks import chaining_working, dpll_tree, dpll_working, goal_tree
from generator.topics.logic.asks.chaining_working import backward_run, program
from generator.topics.logic.asks.dpll_working import asked_run
from generator.topics.logic.asks.drawing import drawn_tree, is_dpll, room_for_tree, tree_size
from generator.topics.logic.asks.order import NEEDS_QUERY
from generator.topics.logic.case import LogicCase
from generator.topics.logic.languages.formulas import symbol_names

_CLAUSES_PER_NODE = 25  # those at the nodes of DPLL's tree count toward its limit
_REMEDY = "ask only for a verdict, such as `entails`"


def _refuse_if_too_large(case: LogicCase) -> None:
    if tree_size(case) > case.limits.tree:
        raise case.limits.past_tree(_REMEDY)


class InferenceTree(Ask[LogicCase]):
    """Failed branches are part of it."""

    name = "tree"
    spellings = ("and-or-tree", "search-tree", "dpll-tree")
    drawn = "always"

    def needs(self, case: LogicCase) -> str:
        if case.method.algorithm == "backward-chaining" and not case.problem.query:
            return NEEDS_QUERY
        return case.method.need_algorithm("dpll", "backward-chaining")

    def question(self, case: LogicCase) -> str:
        if not is_dpll(case):
            return "Draw the AND-OR tree of backward chaining. Mark facts, failures and loops."
        subject = dpll_working.subject(case, case.problem.with_negated_query)
        return f"Draw DPLL’s tree for {subject}, with the rule and the clauses left at each node."

    def conventions(self, case: LogicCase) -> list[Convention]:
        if is_dpll(case):
            return dpll_working.dpll_conventions(case)
        return chaining_working.chaining_conventions(case)

    def value(self, case: LogicCase) -> Json:
        _refuse_if_too_large(case)
        if not is_dpll(case):
            return goal_tree.as_json(backward_run(case))
        run = asked_run(case)
        clauses = sum(step.unsatisfied.bit_count() for step in run.nodes)
        if clauses > _CLAUSES_PER_NODE * case.limits.tree:
            raise LimitError(
                f"its tree passes the limit of {_CLAUSES_PER_NODE * case.limits.tree:,} clauses; "
                f"{_REMEDY}, or raise --max-tree"
            )
        return dpll_tree.as_json(run)

    def figure(self, case: LogicCase) -> Drawn:
        _refuse_if_too_large(case)
        return drawn_tree(case)

    def explain(self, case: LogicCase, figure: Placed) -> Steps:
        """A tree that has all that the table of steps would have takes its place."""
        if not is_dpll(case):
            ending = "is proved" if backward_run(case).query.holds else "fails"
            yield Answer(
                f"{figure.name} shows the tree, in which the query {ending}.",
                covers=["backward steps"],
            )
            yield from chaining_working.rewritings(case)
            return
        run = asked_run(case)
        failures = sum(step.outcome == "failure" for step in run.nodes)
        failed = count(failures, "failed branch", "failed branches") if failures else "no failure"
        success = "a success" if run.is_satisfiable else "no success"
        has_every_step = len(dpll_tree.boxes_of(run)) == len(run.nodes)
        covers = [("dpll steps", case.problem.with_negated_query)] if has_every_step else []
        shown = f"{figure.name} shows the tree, with {failed} and {success}."
        if case.problem.query:
            subject = dpll_working.subject(case, case.problem.with_negated_query)
            follows = "is not entailed" if run.is_satisfiable else "is entailed"
            shown = (
                f"{figure.name} shows the tree for {subject}. "
                f"It has {failed} and {success}, so the query {follows}."
            )
        yield Answer(shown, covers=covers)

    def shape(self, case: LogicCase) -> TreeShape:
        if is_dpll(case):
            return TreeShape("start", OneName(literal_names(symbol_names(case.problem.symbols))))
        rules = map(goal_tree.label_of, program(case).rules)
        how = "a goal’s symbol, or under a goal, a rule that is tried for it, as in A & B => C"
        label = OneName(Unlisted([*case.problem.symbols, *rules], how))
        return TreeShape(" & ".join(program(case).goals), label)

    def room(self, case: LogicCase) -> RoomNeeded:
        _refuse_if_too_large(case)
        return room_for_tree(case)

    def difficulty(self, case: LogicCase) -> Difficulty:
        if is_dpll(case):
            return dpll_working.dpll_difficulty(asked_run(case))
        return chaining_working.chaining_difficulty(case)

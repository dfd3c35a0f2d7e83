"""The proof tree of backward chaining's first answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from generator.answers.nothing import OrNone
from generator.answers.shape import Json, Judgement, Shape, right_if, wrong_because
from generator.answers.tokens import Tokens
from generator.answers.trees import FlatTree, TreeShape
from generator.answers.unreadable import attempt
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Placed
from generator.contract.working import Answer, Steps, rows_to_offer
from generator.core.words import count, strong
from generator.document.blocks import Figure
from generator.document.figures import KeyEntry, TreeNode
from generator.document.inputs import Input
from generator.document.prose import sentence
from generator.reading.sentences.terms import Term, typed
from generator.topics.logic.asks.order import NEEDS_QUERY
from generator.topics.logic.first_order.asks import chaining
from generator.topics.logic.first_order.asks.chaining import backward_run, program
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.solvers.backward import ProvedGoal
from generator.topics.logic.first_order.solvers.programs import is_instance
from generator.topics.logic.first_order.typed_facts import OneFact
from generator.topics.logic.sentences.printing import name_in_figure


def _text(term: Term) -> str:
    return typed(term, ", ")


def _in_figure(term: Term) -> str:
    name = term.name if term.name[0].isdigit() else name_in_figure(term.name)
    return f"{name}({', '.join(map(_in_figure, term.arguments))})" if term.arguments else name


def _query_text(case: FirstOrderCase, sign: str = "&", text: Callable[[Term], str] = _text) -> str:
    query = program(case).query
    assert query
    return f" {sign} ".join(map(text, query.premises))


def _goals(case: FirstOrderCase) -> list[ProvedGoal]:
    goals = backward_run(case).goals
    if len(goals) > case.limits.tree:
        raise case.limits.past_tree("ask for `answers`")
    return goals


def _node(proved: ProvedGoal) -> TreeNode:
    """As in the textbook, a leaf shows its substitution even if that is empty."""
    pairs = proved.substitution.items()
    bindings = ", ".join(f"{name_in_figure(name)}/{_in_figure(term)}" for name, term in pairs)
    is_shown = bindings or not proved.clause.premises
    below = f"{{{bindings or ' '}}}" if is_shown else ""
    return TreeNode(_in_figure(proved.goal), below, joined=len(proved.clause.premises) > 1)


def _figure(case: FirstOrderCase) -> Figure:
    root = TreeNode(_query_text(case, "∧", _in_figure), shape="plain", joined=True)
    branch = [root]
    for proved in _goals(case):
        branch[proved.depth + 1 :] = [_node(proved)]
        branch[-2].children.append(branch[-1])
    root = root if len(root.children) > 1 else root.children[0]
    has_arc = any(node.joined for node, _ in root.walk())
    key = (KeyEntry("goals that must all hold", TreeNode(joined=True)),) if has_arc else ()
    return Figure(root, "The proof tree, with a substitution under each leaf.", key)


class GoalLabel(Shape[str]):
    """An atom as it is typed. The judge reads it."""

    form = OneFact.form

    def __init__(self, fact: OneFact) -> None:
        self.fact = fact

    def parse(self, tokens: Tokens) -> str:
        return _text(self.fact.term(tokens))

    def mentions(self, tokens: Tokens) -> bool:
        return self.fact.mentions(tokens)

    def write(self, value: str) -> str:
        return value

    def others(self, value: str) -> Iterator[str]:
        return iter(())

    def input(self) -> Input:
        return self.fact.input()


class ProofTree(Ask[FirstOrderCase]):
    """Branches that fail are no part of it."""

    name = "tree"
    spellings = ("proof-tree",)
    drawn = "always"

    def needs(self, case: FirstOrderCase) -> str:
        if not case.problem.query:
            return NEEDS_QUERY
        return case.method.need_algorithm("backward-chaining")

    def question(self, case: FirstOrderCase) -> str:
        return "Draw backward chaining’s first proof tree, if any, with its substitutions."

    def conventions(self, case: FirstOrderCase) -> list[Convention]:
        return chaining.conventions(case)

    def value(self, case: FirstOrderCase) -> Json:
        """A query of several atoms is a node above them."""
        root: dict[str, Any] = {"label": _query_text(case), "substitution": {}, "children": []}
        branch = [root]
        for proved in _goals(case):
            bindings = {name: _text(term) for name, term in proved.substitution.items()}
            node = {"label": _text(proved.goal), "substitution": bindings, "children": []}
            branch[proved.depth + 1 :] = [node]
            branch[-2]["children"].append(node)
        return root if len(root["children"]) > 1 else next(iter(root["children"]), None)

    def figure(self, case: FirstOrderCase) -> Drawn | None:
        return Drawn(_figure(case)) if _goals(case) else None

    def explain(self, case: FirstOrderCase, figure: Placed) -> Steps:
        run = backward_run(case)
        if run.answer is None:
            tried = f"backward chaining fails after trying {count(run.tried, 'goal')}"
            yield Answer(f"The query has {strong('no proof')}: {tried}.", covers=[chaining.PROOF])
            return
        binding = program(case).binding(run.answer)
        answer = sentence(", whose answer is ", chaining.binding_maths(binding)) if binding else ""
        shown = sentence(f"{figure.name} shows the first proof", answer, ".")
        yield Answer(shown, covers=[chaining.PROOF])

    def shape(self, case: FirstOrderCase) -> OrNone[FlatTree]:
        note = "Give each goal as it is tried, or with its variables bound."
        tree = TreeShape(_query_text(case), GoalLabel(OneFact(program(case))), note=note)
        return OrNone(tree, "there is no proof")

    def judge(
        self, case: FirstOrderCase, theirs: FlatTree | None, right: FlatTree | None
    ) -> Judgement:
        """A goal may be as it was tried, as it ends up, or anything between."""
        if theirs is None or right is None:
            return right_if(theirs is right)
        goals, fact = _goals(case), OneFact(program(case))
        above = len(right) - len(goals)
        for at, ((size, (label,)), (due, (own,))) in enumerate(zip(theirs, right, strict=False)):
            if at >= above and label != own:
                proved = goals[at - above]
                if not any(
                    is_instance(atom, proved.goal) and is_instance(proved.instance, atom)
                    for atom in attempt(fact.of, label)
                ):
                    return wrong_because(f"{label} is not the goal that the first proof has there")
            if size != due:
                return wrong_because(f"the first proof has another number of goals under {label}")
        return right_if(len(theirs) == len(right))

    def room(self, case: FirstOrderCase) -> RoomNeeded:
        """A goal with its substitution takes the room of two nodes."""
        return RoomNeeded("tree", 2 * rows_to_offer(len(_goals(case))))

    def difficulty(self, case: FirstOrderCase) -> Difficulty:
        run = backward_run(case)
        return Difficulty(run.tried, same=(len(run.goals),), kept=(run.has_cut_loop,))

"""The shapes of planning's answers. An action or a literal is its text, as JSON has it."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from generator.answers.labels import Labels
from generator.answers.lists import AnyOrder, InOrder
from generator.answers.names import OneName
from generator.answers.nothing import OrNone
from generator.answers.shape import Json, Judgement, Shape
from generator.answers.tables import ByName, Entries
from generator.answers.tokens import LINE_END, LINE_ENDS, Tokens, token
from generator.answers.unreadable import Doubtful
from generator.answers.verdicts import Claims, Verdict, saying
from generator.core.words import count
from generator.document.inputs import Filling, Input, OrNothing, TextBox
from generator.topics.search.planning.calls import action_names, literal_names
from generator.topics.search.planning.task import PlanningTask

T = TypeVar("T")

_EMPTY = r"\[ \]|\{ \}|\( \)|∅|empty( plan| state| set| list)?|no (action|step|fact|atom)s?( are)?"
_NO_RESULT = (
    r"(there is )?no (such |valid )?(plan|result)( exists| is found| found| is possible)?"
    r"|((it|the plan|plan) )?(fails|(is )?(undefined|invalid|not (possible|applicable|executable))"
    r"|can not be (taken|executed|applied|done|carried out))"
)
_AT_A_STEP = (
    r"((no|invalid) [,.:-]? ?)?((it|the plan|plan) )?fails (at|on|in) step (?P<step>[0-9]{1,6})"
)


def _unnumbered(tokens: Tokens) -> Tokens:
    """Without the 1, 2, 3 that start its lines, if they do."""
    lines = tokens.pieces(LINE_ENDS)
    if any(line.word(0) != str(number) for number, line in enumerate(lines, 1)):
        return tokens
    rests = (line[line.after(1, (".", ")", "|")) :] for line in lines)
    return Tokens(each for rest in rests for each in (*rest, token(LINE_END))).trimmed()


class OneCall(OneName):
    """One action or literal. `(wait) (wait)` is two of them."""

    def name_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        return self.naming.at(tokens, index)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[str]:
        return super().parse_several(_unnumbered(tokens), joiners)


def action_shape(task: PlanningTask) -> OneCall:
    return OneCall(action_names(task), "action")


class PlanSteps(InOrder[str]):
    """Actions in order. A screen has one box for them, so that a plan can be pasted."""

    def parse(self, tokens: Tokens) -> tuple[str, ...]:
        size = re.fullmatch(r"\( ([0-9]+) (step|action)s? \)", " ".join(tokens[-4:].words))
        plan = super().parse(tokens[:-4].trimmed() if size else tokens)
        if size and size[1] != str(len(plan)):
            raise Doubtful(f"it has {count(len(plan), 'step')}, and not {size[1]}")
        return plan

    def input(self) -> Input:
        return TextBox(f"one action to a line, as {self.item.form}, or [] for none", has_lines=True)

    def of_filling(self, filling: Filling) -> tuple[str, ...]:
        return Shape.of_filling(self, filling)

    def filling(self, value: tuple[str, ...]) -> Filling:
        return "\n".join(value) or "[]"


class LiteralSet(AnyOrder[str]):
    """Literals in any order. Those that hold in every state of the task go without saying."""

    def __init__(self, task: PlanningTask, always_holds: Callable[[str], bool], noun: str) -> None:
        super().__init__(OneCall(literal_names(task), noun, filler="and"))
        self.joiners = (*self.joiners, "^", "/", "\\")  # the last two make `/\`
        self.always_holds = always_holds

    def as_printed(self, value: frozenset[str]) -> str:
        return self.write(value).replace("~", "¬")

    def compare(self, theirs: frozenset[str], right: frozenset[str]) -> Judgement:
        theirs, right = (
            frozenset(each for each in side if not self.always_holds(each))
            for side in (theirs, right)
        )
        judged = super().compare(theirs, right)
        if extra := theirs - right:
            return judged._replace(reason=f"{min(extra)} does not belong")
        return judged


class ByAction(ByName[frozenset[str]]):
    """Literals for each of some actions, which the student must find."""

    def __init__(self, task: PlanningTask, literals: LiteralSet, actions: Iterable[str]) -> None:
        keys = [(action,) for action in actions]
        nouns = "action", "subgoal"
        super().__init__(
            Labels(action_names(task)), literals, keys, nouns, is_ordered=False, offered=()
        )
        self.form = "ACTION: LITERAL, LITERAL, ..., one action to a line"

    def parse(self, tokens: Tokens) -> Entries[frozenset[str]]:
        heading = tokens.cut(LINE_ENDS)[0]
        if heading.word(0) == "action" and heading.has(("|",)) and not self.mentions(heading[:1]):
            tokens = tokens[len(heading) :].trimmed()
        return super().parse(_unnumbered(tokens))


class OrFailure(OrNone[T]):
    """A list, or that there is none. An empty plan or state is a list."""

    def parse(self, tokens: Tokens) -> T | None:
        words = " ".join(tokens.words)
        if not self.shape.mentions(tokens[:1]):
            if re.fullmatch(rf"(the )?({_EMPTY})( needed)?", words):
                return self.of([])
            if re.fullmatch(_NO_RESULT, words):
                return None
        return super().parse(tokens)

    def of(self, data: Json) -> T | None:
        return None if data is None else self.shape.of(data)

    def write(self, value: T | None) -> str:
        return "empty" if value is not None and not value else super().write(value)

    def input(self) -> Input:
        return OrNothing(self.shape.input(), self.none)


def _failing_step(tokens: Tokens) -> int:
    """That of `fails at step 3`, or else 0."""
    found = re.fullmatch(_AT_A_STEP, " ".join(tokens.words))
    return int(found["step"]) if found else 0


class StateOrStep(OrFailure[Any]):
    """The atoms after a plan, or that it fails, or the step at which it does."""

    @property
    def hint(self) -> str:
        return f"{self.shape.hint.removesuffix('; or none')}; or fails"

    def parse(self, tokens: Tokens) -> frozenset[str] | int | None:
        return _failing_step(tokens) or super().parse(tokens)


class PlanVerdict(Verdict):
    """Whether a plan is valid. A step at which it is said to fail is a claim, by its number."""

    def __init__(self) -> None:
        phrases = saying(("valid plan", "works", "work", "reaches the goal"), valid=True)
        phrases |= saying(("invalid", "fails"), valid=False)
        super().__init__("valid", phrases, subjects=("the plan", "plan", "this plan"))

    def parse(self, tokens: Tokens) -> Claims:
        if step := _failing_step(tokens):
            return frozenset([("valid", False), (str(step), False)])
        return super().parse(tokens)

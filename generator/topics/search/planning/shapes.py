"""The shapes of planning's answers. An action or a literal is its text, as JSON has it."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeVar

from generator.answers.labels import Labels
from generator.answers.lists import AnyOrder
from generator.answers.names import Names, Naming, OneName, Spelling
from generator.answers.nothing import OrNone
from generator.answers.shape import Json, Judgement
from generator.answers.tables import ByName, Entries
from generator.answers.tokens import BRACKETS, LINE_END, LINE_ENDS, Tokens, token
from generator.answers.unreadable import Unreadable
from generator.core.words import count, quote
from generator.document.inputs import Input, OrNothing, TextBox
from generator.topics.search.planning.task import Fact, PlanningTask

T = TypeVar("T")

_NEGATIONS = ("~", "not", "!")
_EMPTY = r"\[ \]|\{ \}|\( \)|∅|empty( plan| state| set| list)?|no (action|step|fact|atom)s?( are)?"
_NO_RESULT = (
    r"(there is )?no (such |valid )?(plan|result)( exists| is found| found| is possible)?"
    r"|((it|the plan|plan) )?(fails|(is )?(undefined|invalid|not (possible|applicable|executable))"
    r"|can not be (taken|executed|applied|done|carried out))"
)


def _other_spellings(names: Iterable[str]) -> Iterator[Spelling]:
    """`pick-up` is also `pickup`, and `PickUp` is `pick-up` unless `Pick` is a name too."""
    known = dict.fromkeys(names)
    for name in known:
        yield re.sub(r"-(?=[^\W\d])", "", name), name
        words = re.split(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_", name)
        if words[0] not in known:
            yield "-".join(words), name


class Calls(Naming):
    """A name with its objects: `Move(A, B)`, `(move a b)` or `move a b`.

    It may be one that the task does not have, which is then a wrong answer.
    """

    def __init__(self, heads: Iterable[Fact], objects: Iterable[str]) -> None:
        self.sizes: dict[str, set[int]] = {}
        for head in heads:
            self.sizes.setdefault(head.predicate, set()).add(len(head.arguments))
        self.heads = Names(self.sizes, _other_spellings(self.sizes))
        self.objects = Names(objects)
        self.form = "NAME(OBJECT, ...)" if any(map(any, self.sizes.values())) else "NAME"

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        found = self.fact_at(tokens, index)
        return (str(found[0]), found[1]) if found else None

    def fact_at(self, tokens: Tokens, index: int) -> tuple[Fact, int] | None:
        if tokens.word(index) != "(":
            return self._bare_at(tokens, index)
        found = self._bare_at(tokens, index + 1)
        return (found[0], found[1] + 1) if found and tokens.word(found[1]) == ")" else None

    def _bare_at(self, tokens: Tokens, index: int) -> tuple[Fact, int] | None:
        head = self.heads.at(tokens, index)
        if not head:
            return None
        name, start = head
        closing = BRACKETS.get(tokens.word(start))
        for size in sorted(self.sizes[name], reverse=True):
            inside = closing and self._objects_at(tokens, start + 1, size)
            if inside and tokens.word(inside[1]) == closing:
                return Fact(name, inside[0]), inside[1] + 1
            if following := self._objects_at(tokens, start, size):
                return Fact(name, following[0]), following[1]
        return None

    def _objects_at(
        self, tokens: Tokens, index: int, size: int
    ) -> tuple[tuple[str, ...], int] | None:
        objects: list[str] = []
        while len(objects) < size:
            found = self.objects.at(tokens, index + bool(objects and tokens.word(index) == ","))
            if not found:
                return None
            objects.append(found[0])
            index = found[1]
        return tuple(objects), index

    def fact(self, text: str) -> Fact:
        """That which `at` gave this text for."""
        name, _, objects = text.removesuffix(")").partition("(")
        return Fact(name, tuple(objects.split(", ")) if objects else ())

    def mentions(self, tokens: Tokens) -> bool:
        return self.heads.mentions(tokens)

    def box(self) -> TextBox:
        return TextBox(self.form)

    def refusal(self, tokens: Tokens) -> Unreadable:
        head = self.heads.at(tokens, tokens.after(0, ("(", *_NEGATIONS)))
        if not head or not (size := max(self.sizes[head[0]])):
            return self.heads.refusal(tokens)
        return Unreadable(f"{quote(head[0])} takes {count(size, 'object')} of the problem")


class Literals(Calls):
    """A fact, its negation, or `A != B`."""

    def at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        is_wrapped = tokens.word(index) == "(" and tokens.word(index + 1) in _NEGATIONS
        start = index + is_wrapped
        if tokens.word(start) in _NEGATIONS and (found := super().at(tokens, start + 1)):
            is_closed = not is_wrapped or tokens.word(found[1]) == ")"
            return (f"~{found[0]}", found[1] + is_wrapped) if is_closed else None
        return self._inequality_at(tokens, index) or super().at(tokens, index)

    def _inequality_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        left = self.objects.at(tokens, index)
        right = left and tokens.word(left[1]) == "≠" and self.objects.at(tokens, left[1] + 1)
        return (f"{left[0]} != {right[0]}", right[1]) if left and right else None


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


def action_names(task: PlanningTask) -> Calls:
    return Calls((schema.head for schema in task.schemas), task.objects)


def action_shape(task: PlanningTask) -> OneCall:
    return OneCall(action_names(task), "action")


class LiteralSet(AnyOrder[str]):
    """Literals in any order. Those that hold in every state of the task go without saying."""

    def __init__(self, task: PlanningTask, always_holds: Callable[[str], bool], noun: str) -> None:
        literals = list(task.goal)
        for schema in task.schemas:
            literals += (*schema.pre, *schema.effect)
            literals += (each for when in schema.when for each in (*when.condition, *when.effect))
        facts = [*task.start, *(each.fact for each in literals if each.fact.predicate != "=")]
        super().__init__(OneCall(Literals(facts, task.objects), noun, filler="and"))
        self.joiners = (*self.joiners, "^", "/")  # and `/\`, whose backslash is taken for TeX
        self.always_holds = always_holds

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

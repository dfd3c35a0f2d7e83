"""The one reader of the atoms and actions in an answer. Each is its text, as JSON has it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from generator.answers.names import Names, Naming, Spelling
from generator.answers.tokens import BRACKETS, Tokens, tokens_of
from generator.answers.unreadable import Unreadable
from generator.core.words import count, quote
from generator.document.inputs import TextBox
from generator.reading.sentences.tree import EQUALS
from generator.topics.search.planning.grounding import literals_of
from generator.topics.search.planning.plan_files import only_actions
from generator.topics.search.planning.task import Fact, PlanningTask

_NEGATIONS = ("~", "not", "!")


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

    def is_own(self, text: str) -> bool:
        name, objects = fact = self.fact(text)
        fits = len(objects) in self.sizes.get(name, ()) and all(map(self.objects.is_own, objects))
        return fits and str(fact) == text

    def tidied(self, tokens: Tokens) -> Tokens:
        text = only_actions(tokens.source, lambda rest: self.mentions(tokens_of(rest)))
        return tokens if text == tokens.source else tokens_of(text)

    def mentions(self, tokens: Tokens) -> bool:
        return self.heads.mentions(tokens)

    def box(self) -> TextBox:
        return TextBox(self.form)

    def refusal(self, tokens: Tokens) -> Unreadable:
        head = self.heads.at(tokens, tokens.after(0, ("(", *_NEGATIONS)))
        if not head or not (size := max(self.sizes[head[0]])):
            return self.heads.refusal(tokens)
        after = tokens[head[1] :]
        inside = after[1 : after.group_end(0)] if after.word(0) == "(" else after
        end = 0
        for _ in range(size):
            if found := self.objects.at(inside, end):
                end = inside.after(found[1], (",",))
            elif end < len(inside) and inside[end].is_word and not self.heads.at(inside, end):
                return Unreadable(f"{quote(inside[end].typed)} is no object of the problem")
        return Unreadable(f"{quote(head[0])} takes {count(size, 'object')}")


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


def action_names(task: PlanningTask) -> Calls:
    return Calls((schema.head for schema in task.schemas), task.objects)


def literal_names(task: PlanningTask) -> Literals:
    literals = [*task.goal, *(each for schema in task.schemas for each in literals_of(schema))]
    facts = [*task.start, *(each.fact for each in literals if each.fact.predicate != EQUALS)]
    return Literals(facts, task.objects)

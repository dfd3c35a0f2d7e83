"""Reading answers that are made of variables and their values."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise

from generator.core.errors import Place, SheetError
from generator.core.numbers import decimal
from generator.core.words import fold, quote
from generator.reading.lists import names, split_outside_brackets, without_brackets
from generator.reading.source import Items, Node, Pairs, Scalar
from generator.topic.forms import AnyOrder, groups, list_of_names
from generator.topic.notation import (
    FILLER,
    Unreadable,
    Vocabulary,
    as_text,
    in_groups,
    without_numbering,
    without_remark,
)
from generator.topics.constraints.problem import ConstraintProblem

Binding = tuple[str, str]  # a variable and its value, each as JSON spells it
Assignment = frozenset[Binding]
Domains = frozenset[tuple[str, frozenset[str]]]
Arc = tuple[str, ...]
Revision = tuple[Arc, frozenset[str]]

# What may stand between a variable and its value. An answer is read by the first of these that it has.
_JOINTS = (
    r"\s*(?::?=|∈|←)",
    r"\s+in\s",
    r"\s*:",
    r"\s*(?=[{\[∅]|empty\b|none\b)",
    r"\s*(?:→|->)",
    r"\s*[-–]",
    r"\s",
)
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_ARROW = r"\s*(?:→|-+>)\s*"
_REMOVES = r"(?i)^\W*(?:removes?d?|deletes?d?|drops?)\b|^\s*[:,]"


def _variable_spellings(problem: ConstraintProblem) -> Iterator[tuple[str, str]]:
    """Each variable as it is, with its number as a subscript, and as the name of its domain."""
    yield from ((variable, variable) for variable in problem.domains)
    for variable in problem.domains:
        yield re.sub(r"(?<=[^\W\d_])(?=\d+$)", "_", variable), variable
        yield variable[0] + variable[1:].translate(_SUBSCRIPTS), variable
        yield f"D_{variable}", variable


def _value_spellings(problem: ConstraintProblem) -> Iterator[tuple[str, str]]:
    """Each value in full, and each name by its initial where no other name shares that."""
    values = dict.fromkeys(value for domain in problem.domains.values() for value in domain)
    for value in values:
        yield str(value), str(value)
        yield decimal(value), str(value)
    words = [value for value in values if isinstance(value, str) and value[0].isalpha()]
    initials = Counter(word[0].casefold() for word in words)
    for word in words:
        yield word.replace("gray", "grey"), word
        yield word.replace("grey", "gray"), word
        if initials[word[0].casefold()] == 1:
            yield word[0], word


class Reader:
    """Reads answers about one problem."""

    def __init__(self, problem: ConstraintProblem) -> None:
        self.problem = problem
        self.variables = Vocabulary(_variable_spellings(problem))
        self.values = Vocabulary(_value_spellings(problem))
        self.fixed = {(variable, str(value)) for variable, value in problem.assigned.items()}
        self.position = {variable: i for i, variable in enumerate(problem.domains)}
        longest_first = sorted(dict(_variable_spellings(problem)), key=len, reverse=True)
        self.any_variable = "|".join(map(re.escape, longest_first))

    def entries(self, node: Node) -> list[tuple[str, Node]]:
        """The variables in an answer, each with what follows it."""
        if isinstance(node, Pairs):
            return [(self.variables.spelling(key.text), value) for key, value in node.entries()]
        if isinstance(node, Items) and any(isinstance(item, Pairs) for item in node.items):
            return [entry for item in node.items for entry in self.entries(item)]
        text = re.sub(
            r"(?i)\bD(?:om)?\((\w+)\)",
            r"\1",
            without_numbering(without_brackets(as_text(node)), ".)"),
        )
        text = without_remark(text)
        for joint in _JOINTS:
            name = rf"{self.any_variable}|\w+" if joint == _JOINTS[0] else self.any_variable
            pieces = re.split(rf"(?i)(?<![\w.])({name}){joint}", text)
            if len(pieces) > 1 and not re.search(
                r"\w", re.sub("(?i)the search finds", "", pieces[0])
            ):
                following = (
                    re.sub(r"(?:[\s,;→>)(]|-+>|\b(?:and|then)\b)+$", "", piece)
                    for piece in pieces[2::2]
                )
                variables = map(self.variables.spelling, pieces[1::2])
                return [
                    (v, Scalar(node.place, rest.strip()))
                    for v, rest in zip(variables, following, strict=True)
                ]
        raise Unreadable

    def value(self, node: Node) -> str:
        text = without_brackets(as_text(node)).rstrip(" ×✗✓")
        value = self.values.spelling(text)
        if value not in self.values.exact.values() and not re.fullmatch(r"[-\w./:]+", value):
            raise Unreadable(f"{quote(text)} is not one value")
        return value

    def bindings(self, node: Node) -> list[Binding]:
        return [(variable, self.value(value)) for variable, value in self.entries(node)]

    def by_position(self, node: Node) -> list[Binding] | None:
        """`2, 4, 1, 3`: a value for each variable, in listed order."""
        text = as_text(node)
        listed, _, values = text.partition("=")
        if re.sub(r"[\s()]", "", listed) == ",".join(self.position):  # (A, B) = (1, 2)
            text = values
        if isinstance(node, Pairs) or re.search("[=:→>]", text):
            return None
        with suppress(Unreadable):
            tokens = self.values.tokens(text)
            if len(tokens) == len(self.position) and all(token.known for token in tokens):
                return [
                    (variable, token.meaning)
                    for variable, token in zip(self.position, tokens, strict=True)
                ]
        return None

    def assignment(self, node: Node) -> Assignment:
        """What is fixed from the start may be left out."""
        found = self.by_position(node) or self.bindings(node)
        _refuse_repeats(variable for variable, _ in found)
        return frozenset(found) - self.fixed

    def assignments(self, node: Node) -> list[Assignment]:
        if isinstance(node, Scalar):
            node = node._replace(
                text=re.sub(
                    r"(?<=[)\]}])[\s,]*(?:and |or )?(?=[(\[{])| or |(?<=\d\d)(?:,| and) (?=\d\d+\b(?! ?[,=:]))",
                    "; ",
                    node.text,
                )
            )
        listed = [node] if isinstance(node, Pairs) else groups(node)
        is_one = isinstance(node, Items) and all(
            isinstance(item, Scalar)
            and len(split_outside_brackets(without_brackets(item.text), ", ")) == 1
            for item in listed
        )
        if is_one and len(self.position) > 1 and not any(map(self.by_position, listed)):
            listed = [node]
        return [self.assignment(group) for group in listed]

    def value_set(self, node: Node) -> frozenset[str]:
        def read(typed: Node) -> list[str]:
            return list_of_names(typed, self.values_in)

        return AnyOrder(read).read(node)

    def values_in(self, text: str) -> list[str]:
        bare = without_brackets(text)
        if self.values.spelling(bare) == bare and re.search(
            r"\.\.|…|^\w+ ?(?:[-–]|to) ?\w+$", bare
        ):
            with suppress(SheetError):
                listed = names(
                    Scalar(Place(), bare), lambda name: name in self.values.exact.values()
                )
                return [self.values.spelling(as_text(item)) for item in listed]
        return self.values.read(text)

    def domains(self, node: Node) -> Domains:
        """What is fixed from the start may be left out."""
        is_empty = as_text(node).lower() in ("", "{}", "[]", "none", "-", "–")
        entries = [] if is_empty else self.entries(node)
        _refuse_repeats(variable for variable, _ in entries)
        found = frozenset((variable, self.value_set(values)) for variable, values in entries)
        return found - {(variable, frozenset([value])) for variable, value in self.fixed}

    def arc(self, variables: list[str]) -> Arc:
        if len(variables) < 2:
            raise Unreadable
        return variables[0], *sorted(
            variables[1:], key=lambda variable: self.position.get(variable, -1)
        )

    def revisions(self, node: Node) -> list[Revision]:
        if isinstance(node, Items):
            return [revision for item in node.items for revision in self.revisions(item)]
        if isinstance(node, Scalar):
            return self.revisions_in(node)
        if arc := node.get("arc"):
            if any(
                fold(key.text) not in ("arc", "removed", "removes") for key, _ in node.entries()
            ):
                raise Unreadable
            removed = node.get("removed") or node.get("removes") or Scalar(node.place, "")
            return [(self.arc(list_of_names(arc, self.variables.read)), self.value_set(removed))]
        return [
            (self.arc(self.variables.read(key.text)), self.value_set(value))
            for key, value in node.entries()
        ]

    def revisions_in(self, node: Scalar) -> list[Revision]:
        """Text such as `A→B removes 3; B→A none`."""
        variable = f"(?:{self.any_variable})"
        arc = rf"{variable}{_ARROW}(?:{variable}|\([^()]*\))|\({variable}(?:, ?{variable})+\)"
        pieces = re.split(rf"(?i)(?<!\w)({arc})(?!\w)", without_numbering(node.text))
        if len(pieces) < 2 or re.search(r"\w", pieces[0]):
            raise Unreadable
        found = []
        for typed, rest in zip(pieces[1::2], pieces[2::2], strict=True):
            removed = re.sub(_REMOVES, "", rest).strip(" \n,;.:")
            found.append(
                (self.arc(self.variables.read(typed)), self.value_set(Scalar(node.place, removed)))
            )
        return found

    def edges(self, node: Node) -> list[frozenset[str]]:
        if isinstance(node, Pairs) or (isinstance(node, Scalar) and re.match(r"\w+:", node.text)):
            neighbors = AnyOrder(lambda typed: list_of_names(typed, self.variables.read))
            lines = ((variable, neighbors.read(others)) for variable, others in self.entries(node))
            return [frozenset((variable, other)) for variable, others in lines for other in others]
        if isinstance(node, Items) and all(isinstance(item, Items) for item in node.items):
            return [frozenset(list_of_names(item, self.variables.read)) for item in node.items]
        tokens = Vocabulary.of(self.position, (*FILLER, "edges")).tokens(as_text(node))
        joined = [
            frozenset((a.meaning, b.meaning))
            for a, b in pairwise(tokens)
            if re.fullmatch("[-—<>→↔≠!=]+", b.gap)
        ]
        if {token.meaning for token in tokens} == {
            variable for edge in joined for variable in edge
        }:
            return joined
        return [frozenset(pair) for pair in in_groups([token.meaning for token in tokens], 2)]


def _refuse_repeats(variables: Iterable[str]) -> None:
    for variable, times in Counter(variables).items():
        if times > 1:
            raise Unreadable(f"{quote(variable)} appears twice")

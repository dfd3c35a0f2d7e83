"""Finding a problem's variables and values in an answer, however they are spelt."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from generator.contract.forms import AnyOrder, read_names
from generator.contract.notation import (
    Unreadable,
    Vocabulary,
    as_text,
    without_numbering,
    without_remark,
)
from generator.core.errors import Place, SheetError
from generator.core.numbers import decimal
from generator.core.words import quote, subscript
from generator.reading.lists import names, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.constraints.problem import ConstraintProblem

# The place between the `Q` and the `1` of `Q1`.
_BEFORE_THE_NUMBER = r"(?<=[^\W\d_])(?=\d+$)"

# `A = 1`, `A := 1`, `A ∈ {1}` or `A ← 1`.
_EQUALS = r"\s*(?::?=|∈|←)"
# What may stand between a variable and its value. An answer is read by the first that it has.
_JOINTS = (
    _EQUALS,
    r"\s+in\s",  # `A in {1}`
    r"\s*:",  # `A: 1`
    r"\s*(?=[{\[∅]|empty\b|none\b)",  # `A {1}`, `A empty`
    r"\s*(?:→|->)",  # `A → 1`
    r"\s*[-–]",  # `A - 1`
    r"\s",  # `A 1`
)
# `D(A)` or `Dom(A)`. Its one group is the variable.
_DOMAIN_OF = r"(?i)\bD(?:om)?\((\w+)\)"
# The words with which the key leads up to a solution.
_KEYS_OPENING = "(?i)the search finds"
# The `, and ` of `A = 1, and B = 2`, once the text is cut before `B`.
_TRAILING_SEPARATOR = r"(?:[\s,;→>)(]|-+>|\b(?:and|then)\b)+$"
_WORD = r"\w"

# Students put these beside a value that fails or succeeds.
_TICKS_AND_CROSSES = "×✗✓"
# `purple`, `-1` or `9:30`: what could be a value, though this problem lacks it.
_LIKE_A_VALUE = r"[-\w./:]+"
# `1..3`, `1, 2, …, 9`, `1-3` or `a to e`.
_RANGE = r"\.\.|…|^\w+ ?(?:[-–]|to) ?\w+$"
# `~red~`, as a terminal shows a value that is struck out, with any comma after it.
_STRUCK_OUT = r"~[^~]+~,?"
# What leads up to variables that tie: `The next variable could be any of`, or just `either`.
_LEAD_TO_TIED = (
    r"(?i)^(?:(?:the )?next \w+ (?:(?:could|can|may) be|is|are):? )?"
    r"(?:(?:any one|any|one|either|each|all) of:? |either )?"
)
_SIGN_AFTER_CELL = r"\s*[:=∈←]"

Spelling = tuple[str, str]  # what may be typed, and what JSON calls it


def _variable_spellings(problem: ConstraintProblem) -> Iterator[Spelling]:
    """`Q1` as it is, as `Q_1` and `Q₁`, and as the name of its domain, `D_Q1`."""
    yield from ((variable, variable) for variable in problem.domains)
    for variable in problem.domains:
        yield re.sub(_BEFORE_THE_NUMBER, "_", variable), variable
        yield variable[0] + subscript(variable[1:]), variable
        yield f"D_{variable}", variable


def _value_spellings(problem: ConstraintProblem) -> Iterator[Spelling]:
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


def sections(pattern: str, text: str, opening: str = "") -> list[tuple[str, str]]:
    """Cut a text before each match of a pattern: its one group, and the text up to the next.

    There are none if the text has words before the first match, other than this `opening`.
    """
    before, *pieces = re.split(pattern, text)
    if re.search(_WORD, re.sub(opening, "", before)):
        return []
    heads, bodies = pieces[0::2], pieces[1::2]
    return list(zip(heads, bodies, strict=True))


def shallow_items(node: Items) -> list[Node]:
    """A list's items, which are safe to recurse into: `as_text` refuses any that nest deeply."""
    as_text(node)
    return node.items


class Terms:
    """Reads one problem's variables and values, and gives each as JSON spells it."""

    def __init__(self, problem: ConstraintProblem) -> None:
        variable_spellings = list(_variable_spellings(problem))
        value_spellings = list(_value_spellings(problem))
        self.problem = problem
        self.variables = Vocabulary(variable_spellings)
        self.values = Vocabulary(value_spellings)
        self.known_values = {value for _, value in value_spellings}
        longest_first = sorted(dict(variable_spellings), key=len, reverse=True)
        # A pattern for any spelling of any variable.
        self.any_variable = "|".join(map(re.escape, longest_first))
        spelt_values = sorted(dict(value_spellings), key=len, reverse=True)
        self.any_value = "|".join(map(re.escape, spelt_values))

    def with_cells_named(self, node: Node) -> Node:
        """`(1, 4) = 2` as `R1C4 = 2`. With no sign after it, such a pair may be two values."""
        if not self.problem.is_grid:
            return node
        text = as_text(node)
        named = self.problem.with_cells_named(text, _SIGN_AFTER_CELL)
        return node if named == text else Scalar(node.place, named)

    def entries(self, node: Node) -> list[tuple[str, Node]]:
        """The variables in an answer, each with what follows it."""
        if isinstance(node, Pairs):
            return [(self.variables.spelling(key.text), value) for key, value in node.entries()]
        if isinstance(node, Items) and any(isinstance(item, Pairs) for item in node.items):
            return [entry for item in shallow_items(node) for entry in self.entries(item)]
        entries: list[tuple[str, Node]] = []
        for variable, rest in self.cut_at_variables(as_text(node)):
            value = re.sub(_TRAILING_SEPARATOR, "", rest).strip()
            entries.append((self.variables.spelling(variable), Scalar(node.place, value)))
        return entries

    def cut_at_variables(self, text: str) -> list[tuple[str, str]]:
        """`A = 1, B = 2` as `A` with ` 1, ` and `B` with ` 2`."""
        text = without_numbering(without_brackets(text), ".)")
        text = without_remark(re.sub(_DOMAIN_OF, r"\1", text))
        for joint in _JOINTS:
            variable = self.any_variable
            if joint == _EQUALS:
                # Any word before `=` is meant as a variable, so an unknown one is wrong.
                variable += r"|\w+"
            found = sections(rf"(?i)(?<![\w.])({variable}){joint}", text, _KEYS_OPENING)
            if found:
                return found
        words = re.findall(r"[^\s,;→]+", text.replace("->", " "))
        if not words:
            raise Unreadable
        return [self.cut_word(word) for word in words]

    def cut_word(self, word: str) -> tuple[str, str]:
        """`A1` as `A` and `1`, if it is a variable and a value in just one way."""
        cuts = [
            (variable, word[len(variable) :])
            for variable in self.problem.domains
            if word.casefold().startswith(variable.casefold())
            and self.values.spelling(word[len(variable) :]) in self.known_values
        ]
        if len(cuts) != 1 or self.variables.spelling(word) in self.problem.domains:
            raise Unreadable
        return cuts[0]

    def variable_list(self, node: Node) -> list[str]:
        """The variables in a list of them."""
        return read_names(node, self.variables.read)

    def tied_variables(self, node: Node) -> list[str]:
        """A list of them, or `any of A, B or C`, which names all three."""
        typed = as_text(node)
        text = self.problem.with_cells_named(re.sub(_LEAD_TO_TIED, "", typed))
        if "or" not in self.problem.domains:
            text = re.sub(r",? or ", ", ", text)
        return self.variable_list(node if text == typed else Scalar(node.place, text))

    def value(self, node: Node) -> str:
        """One value. An unknown one stays as it is, and so is wrong."""
        text = without_brackets(as_text(node)).rstrip(f" {_TICKS_AND_CROSSES}")
        value = self.values.spelling(text)
        if value not in self.known_values and not re.fullmatch(_LIKE_A_VALUE, value):
            raise Unreadable(f"{quote(text)} is not one value")
        return value

    def value_set(self, node: Node) -> frozenset[str]:
        """Any number of values, or `none`. Those that are struck out are not among them."""
        if isinstance(node, Scalar):
            node = node._replace(text=re.sub(_STRUCK_OUT, "", node.text).strip(" ,"))
        return AnyOrder(lambda typed: read_names(typed, self.values_in)).read(node)

    def values_in(self, text: str) -> list[str]:
        """The values in a text, which may be a range."""
        bare = without_brackets(text)
        if self.values.spelling(bare) == bare and re.search(_RANGE, bare):
            with suppress(SheetError):
                listed = names(Scalar(Place(), bare), lambda name: name in self.known_values)
                return [self.values.spelling(as_text(item)) for item in listed]
        return self.values.read(text)

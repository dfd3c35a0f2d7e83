"""An answer with numbers for each sweep, step or update."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise

from generator.contract.forms.base import T
from generator.contract.forms.lists import InOrder
from generator.contract.forms.named_numbers import NamedNumbers
from generator.contract.forms.number_rows import lines_of
from generator.contract.forms.rounded import Explained, Rounded
from generator.contract.forms.vectors import Vector, may_add_up
from generator.contract.forms.written import bare_numbers, plain_spelling, with_decimal_points
from generator.contract.notation import Unreadable, as_text
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar

_STEP_WORD = r"(?:after )?(?:sweep|step|iteration|iter|update|day|time|round|[ktinvufbxq])"
_STEP = rf"{_STEP_WORD}[ _=^]{{0,3}}\{{?(?P<named>\d{{1,6}})\}}?"
# `sweep 2:`, `t = 2`, `V_2 =` or `2.`, at the start of a line or after a semicolon.
_STEP_LABEL = (
    rf"(?im)(?:^|(?<=;)|(?<=[>\])}}\d],)(?= {_STEP_WORD}))[ |]*"
    rf"(?:{_STEP}(?: ?[:=≈,]|(?=[\s|]|$))|(?P<bare>\d{{1,6}})(?:[.):](?=\s|$)))"
)
# The `P(X2 |` of a belief, which names its step too.
_STEP_OF_A_CHANCE = r"(?<![\w=] )\bP\([^\W\d]+_?\{?(\d{1,6})\}?[^()]*\) ?[=≈]"
# The first column of a copied table.
_STEP_COLUMN = r"(?m)^[ |]*(?P<bare>\d{1,6})(?P<named>)[ \t|]+(?=\S)"
# The `, ` of `<0.8, 0.2>, <0.7, 0.3>`.
_BETWEEN_BRACKETS = r"(?<=[\]}>)])[\s,→]*(?=[\[{<(])"
# `0.5, -1 → 1/3`, but not `1 / 3` or `1. 0.5`.
_FLAT_LIST = r"(?:[-+]?(?:\d+\.)?\.?\d+(?:/\d+|e[-+]?\d+|%)?(?:[ ,;→]+|$))+"
_HAS_DECIMAL_COMMAS = r"\b0,\d\d|\d,\d+[,;]? -?\d|[ ;]-?\d+,\d"


class Series(InOrder[T]):
    """A sequence of answers of one form. A step 0, which the question gives, is passed over."""

    def __init__(self, form: Explained[T], noun: str = "step") -> None:
        super().__init__(self._steps, form.same)
        self.form = form
        self.noun = noun

    def step_fault(self, step: int, theirs: T, right: T) -> str:
        """For `Ask.step_fault`, given both items at that index."""
        reason = self.form.fault(theirs, right) or "your number is wrong"
        return reason if self.noun == "step" else f"in {self.noun} {step + 1}, {reason}"

    def credit(self, theirs: tuple[T, ...], right: tuple[T, ...]) -> Fraction:
        return credit_by_steps(self.form, theirs, right)

    def step_form(self, node: Node) -> Explained[T]:
        """That of each step of this answer. Raises `Unreadable` if they are out of order."""
        if not isinstance(self.form, NamedNumbers):
            return self.form
        text = "\n".join(lines_of(node))
        for labels in (
            [label["named"] for label in re.finditer(_STEP_LABEL, text) if label["named"]],
            re.findall(_STEP_OF_A_CHANCE, text),
        ):
            refuse_disorder(labels)
        return self.form.under_legend_of(text)

    def _steps(self, node: Node) -> list[T]:
        form = self.step_form(node)
        faults = []
        for steps in self._divisions(node):
            try:
                return [form.read(step) for step in steps]
            except Unreadable as fault:
                faults.append(fault)
        raise faults[0]

    def _divisions(self, node: Node) -> Iterator[Sequence[Node]]:
        """The ways to cut an answer into steps, the likeliest first."""
        if flat := self._flat_list(node):
            yield [Scalar(node.place, step) for step in flat]
        if isinstance(node, Items) and "<" not in plain_spelling(as_text(node)):
            yield node.items
        if isinstance(node, Pairs):
            labels = [re.fullmatch(_STEP_LABEL, f"{key.text}:") for key, _ in node.entries()]
            if (first := _first_step(labels)) is not None:
                yield [value for _, value in node.entries()][1 - first :]
        for texts in self._text_divisions(node):
            steps = [text.strip(" \n;,") for text in texts]
            if any(steps):
                yield [Scalar(node.place, step) for step in steps if step]
        yield [node]

    def _flat_list(self, node: Node) -> list[str]:
        """The steps of one line of numbers: one each, unless they make vectors that add up."""
        text = without_brackets(plain_spelling(as_text(node)))
        if not re.fullmatch(_FLAT_LIST, text):
            return []
        if re.search(_HAS_DECIMAL_COMMAS, text):
            text = with_decimal_points(text)
        numbers = re.split(r"[ ,;→]+", text.strip(" ,;"))
        if isinstance(self.form, Rounded):
            return numbers
        if not isinstance(self.form, Vector) or not self.form.adds_up or ";" in text:
            return []
        size = len(self.form.names)
        vectors = [
            " ".join(numbers[start : start + size]) for start in range(0, len(numbers), size)
        ]
        with suppress(Unreadable):
            if all(may_add_up(bare_numbers(vector)) for vector in vectors):
                return vectors
        return numbers if self.form.one_will_do else vectors

    def _text_divisions(self, node: Node) -> Iterator[list[str]]:
        lines = lines_of(node)
        has_heading = len(lines) > 1 and not re.search(r"(?<![\w,(])\d(?!,\d)", lines[0])
        heading = f"{lines.pop(0)}\n" if has_heading else ""
        text = "\n".join(lines)
        for pattern in (_STEP_LABEL, _STEP_COLUMN):
            steps = _after_labels(pattern, text)
            if pattern == _STEP_LABEL or len(lines) > 1 or heading:
                yield from self._with_and_without(heading, steps)
        paragraphs = re.split(r"\n\s*\n", plain_spelling(as_text(node)))
        if len(paragraphs) > 1:
            yield paragraphs
        if len(lines) > 1 or heading:
            yield from self._with_and_without(heading, lines)
        text = without_brackets(text) if re.match(r"\[\s*[\[{<(]", text) else text
        for pieces in (text.split(";"), re.split(_BETWEEN_BRACKETS, text)):
            if len(pieces) > 1:
                yield pieces
        if isinstance(self.form, Rounded):
            yield split_outside_brackets(without_brackets(text), ",;\n")
            yield re.split(r"[\s,;→|]+|\bthen\b|\band\b", without_brackets(text))

    def _with_and_without(self, heading: str, steps: list[str]) -> Iterator[list[str]]:
        """A table's heading tells the order of each row's numbers."""
        if heading and not isinstance(self.form, Rounded):
            yield [heading + step.strip() for step in steps]
        yield steps


def credit_by_steps(form: Explained[T], theirs: Sequence[T | None], right: Sequence[T]) -> Fraction:
    """Each step earns its share, up to and with the first that is not even close."""
    earned = Fraction(0)
    for mine, due in zip(theirs, right, strict=False):
        if mine is None:
            break
        earned += 1 if form.same(mine, due) else form.credit(mine, due)
        if not form.is_close(mine, due):
            break
    return earned / max(len(theirs), len(right))


def refuse_disorder(numbers: Sequence[str]) -> None:
    """Raises `Unreadable` if an answer's steps have these numbers, and they do not rise."""
    for earlier, later in pairwise(map(int, numbers)):
        if later < earlier:
            raise Unreadable(f"step {later} comes after step {earlier}")


def _first_step(labels: Sequence[re.Match[str] | None]) -> int | None:
    """0 or 1, if these labels count up from there."""
    numbers = [int(label["named"] or label["bare"]) if label else None for label in labels]
    for first in (0, 1):
        if numbers and numbers == list(range(first, first + len(numbers))):
            return first
    return None


def _after_labels(pattern: str, text: str) -> list[str]:
    """What follows each label from step 1 on. Empty unless the text starts with one."""
    labels = list(re.finditer(pattern, text))
    first = _first_step(labels)
    if first is None or labels[0].start():
        return []
    ends = [label.start() for label in labels[1:]] + [len(text)]
    return [text[label.end() : end] for label, end in zip(labels, ends, strict=True)][1 - first :]

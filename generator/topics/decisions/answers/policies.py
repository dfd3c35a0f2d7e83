"""The forms of a policy, and of the policies that policy iteration goes through."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from generator.contract.forms import Form, InOrder, credit
from generator.contract.forms.series import refuse_disorder
from generator.contract.notation import Unreadable
from generator.reading.lists import without_brackets
from generator.reading.nodes import Items, Node, Scalar
from generator.topics.decisions.answers.actions import ActionReader, Actions
from generator.topics.decisions.answers.earning import falling_short
from generator.topics.decisions.answers.steps import as_lines, by_step, levelled
from generator.topics.decisions.plan import PlanningRun as Plan
from generator.topics.decisions.process import Policy

# `π1 =`, `policy 2:` or `round 3`, but not the `π1` of `π1(cool)`.
_NAMED = (
    r"(?i)(?<!\w)(?:\\?pi|π|policy|round|iteration|step)[ _]?\{?[\d₀-₉]+\}?(?![(\d])(?: ?[:=])?"
)
# One of those that starts a line, unlike the second of `π3 = π2`.
_TITLE = "(?im)^" + _NAMED.removeprefix("(?i)")
_NUMBERED = r"(?m)^[ |]*\d+(?:[.):]|(?=[ |]))(?!\d)"
_BETWEEN_POLICIES = (
    r"\n\s*\n",
    r"\n",
    r"(?<=[)}\]])[\s,;→>-]*(?=[({\[])",
    ";",
    r"\bthen\b",
    "->|→",
)


def as_actions(policy: Policy) -> Actions:
    return frozenset((state, frozenset([action])) for state, action in policy.items())


class BestActions(Form[Actions]):
    """Any of a state's best actions will do, or several. One with no choice may be left out."""

    def __init__(self, reader: ActionReader, plan: Plan | None = None) -> None:
        """Given a `plan`, the actions together must also earn its values."""
        self.reader = reader
        self.plan = plan

    def read(self, node: Node) -> Actions:
        only = {
            state: frozenset(own) for state, own in self.reader.actions.items() if len(own) == 1
        }
        return frozenset((only | dict(self.reader.read(node))).items())

    def wrong_states(self, theirs: Actions, right: Actions) -> list[str]:
        given, best = dict(theirs), dict(right)
        wrong = [
            state
            for state in self.reader.actions
            if state not in given or not given[state] <= best[state]
        ]
        if wrong or not self.plan:
            return wrong
        short = falling_short(self.plan, given)
        return [state for state in self.reader.actions if state in short]

    def same(self, theirs: Actions, right: Actions) -> bool:
        return not self.wrong_states(theirs, right)

    def credit(self, theirs: Actions, right: Actions) -> Fraction:
        """A state in which no action is wrong earns nothing."""
        asked = {state for state, best in right if len(best) < len(self.reader.actions[state])}
        wrong = set(self.wrong_states(theirs, right))
        return credit.of_table(len(asked - wrong), len(asked), spoilt=len(wrong - asked))

    def fault(self, theirs: Actions, right: Actions) -> str:
        """It names the first wrong state."""
        state = self.wrong_states(theirs, right)[0]
        label = self.reader.grid.label(state) if self.reader.grid else state
        given = dict(theirs).get(state)
        if not given:
            return f"there is no action for {label}"
        if given <= dict(right)[state]:
            return f"from {label} your actions never end, and do not earn its value"
        if len(given) > 1:
            return f"not all your actions for {label} are right"
        return f"your action for {label} is wrong"


class PolicySequence(InOrder[Actions]):
    """The first policy, which the question gives, may be left out, and the last repeated."""

    def __init__(self, reader: ActionReader, first: Policy) -> None:
        self.policy = BestActions(reader)
        self.first = as_actions(first)
        # A random policy may be written with all of each state's actions.
        self.first_in_full = frozenset(
            (state, frozenset([first[state]] if first[state] in own else own))
            for state, own in reader.actions.items()
        )
        super().__init__(self._policies, self.policy.same, given=1)

    def _policies(self, node: Node) -> list[Actions]:
        """By the first division whose policies are all whole, or else the first that is read."""
        readings, faults = [], []
        for pieces in _divisions(node, self.policy.reader.states):
            try:
                readings.append([self.policy.read(piece) for piece in pieces])
            except Unreadable as fault:
                faults.append(fault)
                continue
            if all(len(policy) == len(self.first) for policy in readings[-1]):
                readings = readings[-1:]
                break
        if not readings:
            raise faults[0]
        first, *later = readings[0]
        policies = later if first == self.first_in_full else [first, *later]
        return [policy for policy, _ in groupby([self.first, *policies])]


def _divisions(node: Node, states: Sequence[str]) -> Iterator[Sequence[Node]]:
    """The ways to cut an answer into policies, the likeliest first."""
    if steps := by_step(node, states):
        yield steps.items
    text = as_lines(node)
    has_names = bool(re.search(_NAMED, text))
    if has_names:
        titles = re.findall(_TITLE, text)
        refuse_disorder(re.findall(r"\d{1,6}", levelled(" ".join(titles))))
        heading, *pieces = re.split(_NAMED, without_brackets(text))
        yield _as_nodes(node, [f"{heading}\n{piece}" for piece in pieces])
        yield _as_nodes(node, pieces)
    elif isinstance(node, Items) and any(map(_is_several_words, node.items)):
        yield node.items
    yield [node]
    for separator in (_NUMBERED, *_BETWEEN_POLICIES):
        pieces = re.split(separator, text)
        if len(pieces) > 1:
            yield _as_nodes(node, pieces)
    if isinstance(node, Items):
        yield node.items


def _is_several_words(node: Node) -> bool:
    return not isinstance(node, Scalar) or " " in node.text


def _as_nodes(whole: Node, pieces: Sequence[str]) -> list[Node]:
    texts = (piece.strip(" \n;,") for piece in pieces)
    return [Scalar(whole.place, text) for text in texts if text] or [whole]

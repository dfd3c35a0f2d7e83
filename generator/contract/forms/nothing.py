"""The ways to say that there is no path, no solution or no cut-off."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction

from generator.contract.forms.base import Form, T, one_of
from generator.contract.forms.credit import NO_CREDIT
from generator.contract.notation import Unreadable
from generator.reading.nodes import Items, Node, Pairs, Scalar

_SUBJECT = "(?:there|it|alpha-beta|the search)"
_VERB = "(?:is|are|has|makes|prunes|finds)"
_THING = "(?:path|solution|colou?ring|cost|cut-? ?off|leaf|leave|node|move|assignment|revision)"
_NONE = one_of(
    "none|null|nil|n/a|empty|no change|no pruning",
    "fail|fails|failure|unsolvable|impossible",
    # `nothing is pruned`
    "nothing(?: is)?(?: pruned| removed)?",
    # `0 legal colourings`
    "0 (?:legal )?(?:colou?ring|solution)s",
    # `no legal solution exists`
    f"no(?: legal| best)? {_THING}s?(?: is| are)?(?: found| exists?| pruned)?",
    # `-`, `{}`, `[]`
    r"[~∅–—-]|\{ ?\}|\[ ?\]",
)
_OPENS_A_REASON = "(?:because|since|as|the|there|it|no|an?(?= )|every|all|alpha-beta)"
_ENDING = one_of(
    "[.!]",
    # `. Every branch fails.`
    r"\. .*",
    # `, because G is walled in`
    rf"[,:;]? {_OPENS_A_REASON}\b.*",
    # ` (G is walled in)`, but not ` (or S, G)`
    r" \((?!or ).*",
)
# `none`, or `There is no path, because G is walled in.`
_NOTHING = f"(?is)(?:{_SUBJECT} )?(?:{_VERB} )?{_NONE}{_ENDING}?"


def _is_empty(node: Node) -> bool:
    if isinstance(node, Items):
        return not node.items
    if isinstance(node, Pairs):
        return not node.entries()
    return not node.text


def read_or_none(node: Node, read: Callable[[Node], T]) -> T | None:
    """None for `none` and the like. In quotes, such a word is a name if there is one."""
    if _is_empty(node):
        return None
    if not isinstance(node, Scalar) or not re.fullmatch(_NOTHING, node.text.strip()):
        return read(node)
    if node.style:
        with suppress(Unreadable):
            # A list that finds no name in the word is empty, and that is none too.
            return read(node) or None
    return None


class OrNone(Form[T | None]):
    """An answer of another form, or `none`."""

    def __init__(self, form: Form[T]) -> None:
        self.form = form

    def read(self, node: Node) -> T | None:
        return read_or_none(node, self.form.read)

    def same(self, theirs: T | None, right: T | None) -> bool:
        if theirs is None or right is None:
            return theirs is right
        return self.form.same(theirs, right)

    def first_wrong_step(self, theirs: T | None, right: T | None) -> int | None:
        if theirs is None or right is None:
            return None
        return self.form.first_wrong_step(theirs, right)

    def credit(self, theirs: T | None, right: T | None) -> Fraction:
        if theirs is None or right is None:
            return NO_CREDIT
        return self.form.credit(theirs, right)

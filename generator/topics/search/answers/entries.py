"""Reading states as a frontier lists them, each perhaps with a number or a parent."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from generator.contract.forms import (
    InOrder,
    Numeral,
    numeral,
    one_of,
    read_list,
)
from generator.contract.notation import (
    NUMBER,
    Unreadable,
    without_numbering,
    without_remark,
)
from generator.core.records import NamedTuple
from generator.reading.nodes import Node
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.frontier import SearchNode

# `4`, `f = 4` or `inf`. Its one group is the number.
_PRIORITY = rf"(?:[fgh] ?= ?)?({NUMBER}|∞|inf)"
_NUMBER_BESIDE = one_of(
    # `A [4]`, `(1, 2) [4]`
    rf"(?<=[\w)]) ?\[{_PRIORITY}\]",
    # `A(4)`
    rf"(?<=\w) ?\({_PRIORITY}\)",
    # `A: 4`, `A = 4`
    rf"(?<=[A-Z]) ?[:=] ?{_PRIORITY}",
)
# The ` [4 via S]` of `A [4 via S]`, or ` [via S]`. `_steps` gives it other brackets.
VIA = rf"(?:{_PRIORITY}\s+)?via\s+([^\[\]⟨⟩]+)"
_NOTE_OF_PARENT = rf"\s?[\[⟨]{VIA}[\]⟩]"
# `(A, 4)`.
_NAME_AND_NUMBER = rf"\(([^\W\d][\w ]*), ?({NUMBER})\)"
_WORD = r"\w"


class Entry(NamedTuple):
    """A state's label, and any number, parent and path to it that were typed beside it."""

    state: str
    number: str = ""
    parent: str = ""
    path: tuple[str, ...] = ()


def read_entries(problem: SearchProblem, node: Node) -> list[Entry]:
    """The states in an answer."""
    return read_list(node, partial(entries_in, problem), unknown=Entry)


def entries_or_none(problem: SearchProblem, node: Node) -> tuple[Entry, ...]:
    """The states in one round or one frontier, which may be `none`."""
    return InOrder(partial(read_entries, problem)).read(node)


def entries_in(problem: SearchProblem, text: str) -> list[Entry]:
    """The states in a text. One may have a number beside it, as in `A [4]`, `A(4)` or `(A, 4)`."""
    if re.search(_NOTE_OF_PARENT, text):
        return _entries_with_parents_in(problem, without_numbering(text))
    # One state's own name may look like numbering, or like a name and a number.
    if not re.search(_NUMBER_BESIDE, text):
        with suppress(Unreadable):
            entries = _bare_entries_in(problem, text)
            if len(entries) == 1:
                return entries
    text = re.sub(_NAME_AND_NUMBER, r"\1 [\2]", without_numbering(text))
    if re.search(_NUMBER_BESIDE, text):
        return _numbered_entries_in(problem, text)
    return _bare_entries_in(problem, text)


def _entries_with_parents_in(problem: SearchProblem, text: str) -> list[Entry]:
    """The states in a text, where each `[4 via S]` belongs to the state just before it."""
    entries: list[Entry] = []
    start = 0
    for match in re.finditer(_NOTE_OF_PARENT, text):
        *earlier, last = entries_in(problem, text[start : match.start()])
        number, parent = match.groups("")
        entries += [*earlier, Entry(last.state, number, ", ".join(problem.states_in(parent)))]
        start = match.end()
    rest = without_remark(text[start:])
    if re.search(_WORD, rest):
        entries += entries_in(problem, rest)
    return entries


def _bare_entries_in(problem: SearchProblem, text: str) -> list[Entry]:
    """The states in a text where none has a number."""
    return [Entry(state) for state in problem.states_in(text)]


def _numbered_entries_in(problem: SearchProblem, text: str) -> list[Entry]:
    """The states in a text, where each number belongs to the state just before it."""
    entries: list[Entry] = []
    start = 0
    for match in re.finditer(_NUMBER_BESIDE, text):
        *earlier, last = _bare_entries_in(problem, text[start : match.start()])
        number = next(group for group in match.groups() if group)
        entries += [*earlier, Entry(last.state, number)]
        start = match.end()
    rest = without_remark(text[start:])
    if re.search(_WORD, rest):
        entries += _bare_entries_in(problem, rest)
    return entries


def checked_state(problem: SearchProblem, entry: Entry, nodes: Iterable[SearchNode]) -> str:
    """An entry's state. A note that fits none of its nodes stays beside it, and so is wrong."""
    if not entry.number and not entry.parent and not entry.path:
        return entry.state
    own = [node for node in nodes if problem.label(node.state) == entry.state]
    if not own or any(_describes(problem, entry, node) for node in own):
        return entry.state
    via = entry.parent or " → ".join(entry.path[:-1])
    note = f"{entry.number} via {via}" if via else entry.number
    return f"{entry.state} [{note.strip()}]"


def _describes(problem: SearchProblem, entry: Entry, node: SearchNode) -> bool:
    """Whether a node has the number, the parent and the path that were typed."""
    if entry.path and entry.path != tuple(problem.label(each.state) for each in node.path()):
        return False
    parent = problem.label(node.parent.state) if node.parent else ""
    if entry.parent not in ("", parent):
        return False
    return not entry.number or _fits(numeral(entry.number), node)


def _fits(typed: Numeral, node: SearchNode) -> bool:
    """Whether a number is a node's g, h, f or depth."""
    return any(typed.stands_for(Numeral(true)) for true in (node.g, node.h, node.f, node.depth))

"""Reading answers that are made of states."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from generator.core.records import NamedTuple
from generator.reading.lists import split_outside_brackets, without_brackets
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topic.forms import (
    AnyOrder,
    InOrder,
    Numeral,
    OrNone,
    groups,
    numeral,
    one_of,
    read_list,
)
from generator.topic.notation import (
    FILLER,
    NUMBER,
    Unreadable,
    Vocabulary,
    as_text,
    in_groups,
    without_numbering,
    without_remark,
)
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
_VIA = rf"(?:{_PRIORITY}\s+)?via\s+([^\[\]⟨⟩]+)"
_NOTE_OF_PARENT = rf"\s?[\[⟨]{_VIA}[\]⟩]"
# `(A, 4)`.
_NAME_AND_NUMBER = rf"\(([^\W\d][\w ]*), ?({NUMBER})\)"
# The ` [4]` of `A [4]`.
_SQUARE_BRACKETED_NUMBER = rf"(?<=\w) ?\[({NUMBER})\]"
_BETWEEN_ROUNDS = "(?i)" + one_of(
    r"[;\n]",
    # `limit 2:`, `d = 2:`
    r"\b(?:(?:f[- ])?limit|bound|threshold|depth|round|iteration|l|d) ?=? ?\d[\d./]* ?:",
    # A first round that expands nothing.
    "^none,",
)
# `A 4` or `Arad366`.
_NAME_THEN_NUMBER = r"\b([A-Z][^\W\d]*) ?(\d+(?:[./]\d+)?)\b"
# `SAS` or `S → A → S`: it has no space but beside an arrow or a dash.
_ONE_PATH = r"\S+(?:(?:(?<=[→>-]) | (?=[→-]))\S+)*"
# The words that say where a search fails, with the state that they may name.
_STUCK = (
    r"(?i)(?:\b(?:it|the climb|the search|and|then|gets|got|is|at|in|a) )*"
    r"\b(?:stuck|sticks|local m(?:in|ax)imum|plateau|dead end|no path|fails?)\b"
)
_STUCK_AT = r"(?i)\b(?:at|in|on) (?!an? [a-z]{2}|the |local )(\([^()]*\)|(?:[^,;()]|,(?=\d))+)"
_WORD = r"\w"
_MOVE_FILLER = (*FILLER, "moves", "move", "blank")


class _Entry(NamedTuple):
    """A state's label, and any number, parent and path to it that were typed beside it."""

    state: str
    number: str = ""
    parent: str = ""
    path: tuple[str, ...] = ()


def _entries(problem: SearchProblem, node: Node) -> list[_Entry]:
    """The states in an answer."""
    return read_list(node, partial(_entries_in, problem), unknown=_Entry)


def _entries_or_none(problem: SearchProblem, node: Node) -> tuple[_Entry, ...]:
    """The states in one round or one frontier, which may be `none`."""
    return InOrder(partial(_entries, problem)).read(node)


def _entries_in(problem: SearchProblem, text: str) -> list[_Entry]:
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


def _entries_with_parents_in(problem: SearchProblem, text: str) -> list[_Entry]:
    """The states in a text, where each `[4 via S]` belongs to the state just before it."""
    entries: list[_Entry] = []
    start = 0
    for match in re.finditer(_NOTE_OF_PARENT, text):
        *earlier, last = _entries_in(problem, text[start : match.start()])
        number, parent = match.groups("")
        entries += [*earlier, _Entry(last.state, number, ", ".join(problem.states_in(parent)))]
        start = match.end()
    rest = without_remark(text[start:])
    if re.search(_WORD, rest):
        entries += _entries_in(problem, rest)
    return entries


def _bare_entries_in(problem: SearchProblem, text: str) -> list[_Entry]:
    """The states in a text where none has a number."""
    return [_Entry(state) for state in problem.states_in(text)]


def _numbered_entries_in(problem: SearchProblem, text: str) -> list[_Entry]:
    """The states in a text, where each number belongs to the state just before it."""
    entries: list[_Entry] = []
    start = 0
    for match in re.finditer(_NUMBER_BESIDE, text):
        *earlier, last = _bare_entries_in(problem, text[start : match.start()])
        number = next(group for group in match.groups() if group)
        entries += [*earlier, _Entry(last.state, number)]
        start = match.end()
    rest = without_remark(text[start:])
    if re.search(_WORD, rest):
        entries += _bare_entries_in(problem, rest)
    return entries


def _checked(problem: SearchProblem, entry: _Entry, nodes: Iterable[SearchNode]) -> str:
    """An entry's state. A note that fits none of its nodes stays beside it, and so is wrong."""
    if not entry.number and not entry.parent and not entry.path:
        return entry.state
    own = [node for node in nodes if problem.label(node.state) == entry.state]
    if not own or any(_describes(problem, entry, node) for node in own):
        return entry.state
    via = entry.parent or " → ".join(entry.path[:-1])
    note = f"{entry.number} via {via}" if via else entry.number
    return f"{entry.state} [{note.strip()}]"


def _describes(problem: SearchProblem, entry: _Entry, node: SearchNode) -> bool:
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


class PathOrNone(OrNone[tuple[str, ...]]):
    """A path, as its states, its edges or its moves, or that the search gets stuck.

    `dead_end` has the states up to where it does. To get stuck anywhere else is the empty path.
    """

    def __init__(self, problem: SearchProblem, dead_end: Sequence[str]) -> None:
        super().__init__(InOrder(partial(_path, problem), given=1))
        self.problem = problem
        self.dead_end = list(dead_end)

    def read(self, node: Node) -> tuple[str, ...] | None:
        text = as_text(node)
        stuck = re.search(_STUCK, text)
        # After a path that is found, such words are only a remark.
        if not stuck or (stuck.start() and not self.dead_end):
            return super().read(node)
        if not self.dead_end:
            return None
        before = text[: stuck.start()].rstrip(" ,;:.(→>-")
        way = super().read(Scalar(node.place, before))
        if way is not None and list(way) != self.dead_end:
            return ()
        if place := re.search(_STUCK_AT, text[stuck.start() :]):
            with suppress(Unreadable):
                if self.problem.states_in(place[1].strip(". ")) != self.dead_end[-1:]:
                    return ()
        return None

    def first_wrong_step(
        self, theirs: tuple[str, ...] | None, right: tuple[str, ...] | None
    ) -> int | None:
        return super().first_wrong_step(theirs or None, right)


def _path(problem: SearchProblem, node: Node) -> list[str]:
    """The states along a path. An answer that does not open with the start may be moves."""
    with suppress(Unreadable):
        states = _states(problem, node)
        if states[0] == problem.label(problem.initial()):
            return _with_edges_joined(states)
    with suppress(Unreadable):
        return _followed(problem, node)
    return _states(problem, node)


def _states(problem: SearchProblem, node: Node) -> list[str]:
    """The states in an answer, without their numbers."""
    return [entry.state for entry in _entries(problem, node)]


def _with_edges_joined(states: list[str]) -> list[str]:
    """`S-A, A-G` as `S, A, G`. States that are no chain of edges stay as they are."""
    if len(states) % 2:
        return states
    path = [states[0]]
    for tail, head in in_groups(states, 2):
        if tail != path[-1]:
            return states
        path.append(head)
    return path


def _followed(problem: SearchProblem, node: Node) -> list[str]:
    """The states along a list of moves, as far as the first move that cannot be made."""
    moves = Vocabulary(problem.move_names().items(), _MOVE_FILLER).tokens(as_text(node))
    if not all(move.known for move in moves):
        raise Unreadable
    state = problem.initial()
    labels = [problem.label(state)]
    for move in moves:
        onward = [after for action, after, _ in problem.successors(state) if action == move.meaning]
        if not onward:
            return [*labels, f"wherever {move.meaning} would go"]
        state = onward[0]
        labels.append(problem.label(state))
    return labels


def nodes_in_order(
    problem: SearchProblem, nodes: Sequence[SearchNode], in_rounds: bool
) -> InOrder[str]:
    """A sequence of states. `nodes` are those of the right answer."""

    def read(node: Node) -> list[str]:
        rounds = _rounds(node) if in_rounds else [node]
        entries = [entry for round_ in rounds for entry in _entries_or_none(problem, round_)]
        paired = zip(entries, nodes, strict=False)
        checked = [_checked(problem, entry, [due]) for entry, due in paired]
        surplus = [entry.state for entry in entries[len(nodes) :]]
        return checked + surplus

    # The first rounds of a deepening search may all be the start alone.
    starts = takewhile(lambda node: node.parent is None, nodes)
    return InOrder(read, given=len(list(starts)))


def nodes_or_moves(problem: SearchProblem, nodes: Sequence[SearchNode]) -> InOrder[str]:
    """The states of a climb. An answer that does not open with the start may be its moves."""
    states = nodes_in_order(problem, nodes, in_rounds=False)

    def read(node: Node) -> Iterable[str]:
        with suppress(Unreadable):
            if _states(problem, node)[0] == problem.label(problem.initial()):
                return states.items(node)
        with suppress(Unreadable):
            return _followed(problem, node)
        return states.items(node)

    return InOrder(read, given=states.given)


def _rounds(node: Node) -> list[Node]:
    """The rounds of iterative deepening may be set apart, named by their limits, or `none`."""
    if isinstance(node, Pairs):
        return [states for _, states in node.entries()]
    if isinstance(node, Scalar):
        texts = re.split(_BETWEEN_ROUNDS, without_numbering(node.text))
        return [Scalar(node.place, text.strip()) for text in texts]
    has_empty_round = any(isinstance(item, Items) and not item.items for item in node.items)
    if has_empty_round:
        return node.items
    return [node]


def set_of_nodes(
    problem: SearchProblem, nodes: Sequence[SearchNode], candidates: int
) -> AnyOrder[str]:
    """States in any order, perhaps joined by `or`. `nodes` are those of the right answer."""

    def read(node: Node) -> list[str]:
        if isinstance(node, Scalar):
            node = node._replace(text=node.text.replace(" or ", ", "))
        return [_checked(problem, entry, nodes) for entry in _entries(problem, node)]

    return AnyOrder(read, candidates)


def frontiers(
    problem: SearchProblem, waiting: Sequence[Sequence[SearchNode]], ends: bool
) -> InOrder[tuple[str, ...]]:
    """The states on the frontier after each step. `waiting` has the right answer's nodes.

    An answer may begin with the start alone, and may omit the last frontier if the search
    `ends` with that step.
    """
    start = problem.label(problem.initial())

    def right_frontier(step: int) -> tuple[str, ...]:
        return tuple(sorted(problem.label(node.state) for node in waiting[step]))

    def their_frontier(step: int, entries: Sequence[_Entry]) -> tuple[str, ...]:
        nodes = waiting[step] if step < len(waiting) else ()
        return tuple(sorted(_checked(problem, entry, nodes) for entry in entries))

    def read(node: Node) -> list[tuple[str, ...]]:
        steps = _states_or_paths(problem, _steps(node))
        begins_with_start = bool(steps) and [entry.state for entry in steps[0]] == [start]
        if begins_with_start and waiting and right_frontier(0) != (start,):
            del steps[0]
        found = [their_frontier(step, entries) for step, entries in enumerate(steps)]
        if ends and found and len(found) == len(waiting) - 1:
            found.append(right_frontier(-1))
        return found

    # The first round of iterative deepening takes the start, and leaves nothing.
    return InOrder(read, given=1 if waiting and not waiting[0] else 0)


def closed_lists(
    problem: SearchProblem, closed: Sequence[Sequence[SearchNode]]
) -> InOrder[tuple[str, ...]]:
    """The closed states after each step. `closed` has the right answer's nodes.

    An answer may begin with the empty list, and may omit a last step that closes nothing.
    """
    ends_idle = len(closed) > 1 and len(closed[-1]) == len(closed[-2])

    def read(node: Node) -> list[tuple[str, ...]]:
        lists = [_entries_or_none(problem, states) for states in _headed_lists(node, "step")]
        if lists and not lists[0] and closed and closed[0]:
            del lists[0]
        if ends_idle and len(lists) == len(closed) - 1:
            lists.append(lists[-1])
        return _each_checked(problem, lists, closed)

    return InOrder(read, given=1)


def beam_levels(
    problem: SearchProblem, kept: Sequence[Sequence[SearchNode]]
) -> InOrder[tuple[str, ...]]:
    """The states at each level. `kept` has the right answer's nodes. The start may be left out."""
    start = problem.label(problem.initial())

    def read(node: Node) -> list[tuple[str, ...]]:
        lists = _states_or_paths(problem, _headed_lists(node, "level"))
        if lists and start not in [entry.state for entry in lists[0]]:
            lists.insert(0, (_Entry(start),))
        return _each_checked(problem, lists, kept)

    return InOrder(read, given=1)


def _headed_lists(node: Node, heading: str) -> list[Node]:
    """Lists of states, each perhaps after the `heading` and a number, as in `level 2:`."""
    if isinstance(node, Scalar):
        text = re.sub(rf"(?i)[\s,;]*\b{heading} ?\d+ ?:", ";", node.text)
        return _steps(node._replace(text=text.lstrip(";")))
    if isinstance(node, Pairs):
        return [states for _, states in node.entries()]
    return node.items


def _states_or_paths(problem: SearchProblem, lists: list[Node]) -> list[tuple[_Entry, ...]]:
    """The entries of each list. They are paths if all, in every list, begin with the start."""
    if not problem.has_digits_in_labels():
        lists = [_with_numbers_bracketed(each) for each in lists]
    with suppress(Unreadable):
        paths = [InOrder(partial(_paths, problem)).read(each) for each in lists]
        if any(len(entry.path) > 1 for entries in paths for entry in entries):
            return paths
    return [_entries_or_none(problem, each) for each in lists]


def _with_numbers_bracketed(node: Node) -> Node:
    """`A 4` and `A4` as `A(4)`."""
    if isinstance(node, Scalar):
        return node._replace(text=re.sub(_NAME_THEN_NUMBER, r"\1(\2)", node.text))
    if isinstance(node, Items):
        return node._replace(items=[_with_numbers_bracketed(item) for item in node.items])
    return node


def _paths(problem: SearchProblem, node: Node) -> list[_Entry]:
    """The last state of each path in a list, as in `S-A, S-B` or `SA SB`."""
    start = problem.label(problem.initial())
    pieces = split_outside_brackets(without_brackets(as_text(node)))
    # With no commas to part them, each path is known by the start that it begins with.
    is_one_run = len(pieces) == 1 and not re.fullmatch(_ONE_PATH, pieces[0])
    paths: list[list[_Entry]] = []
    for piece in pieces:
        entries = _entries_in(problem, piece)
        if entries[0].state != start:
            raise Unreadable
        for index, entry in enumerate(entries):
            if not index or (is_one_run and entry.state == start):
                paths.append([])
            paths[-1].append(entry)
    return [path[-1]._replace(path=tuple(entry.state for entry in path)) for path in paths]


def _each_checked(
    problem: SearchProblem, lists: list[tuple[_Entry, ...]], right: Sequence[Sequence[SearchNode]]
) -> list[tuple[str, ...]]:
    """Each list's states, sorted, with their notes checked against the right list's nodes."""
    found = []
    for index, entries in enumerate(lists):
        nodes = right[index] if index < len(right) else ()
        found.append(tuple(sorted(_checked(problem, entry, nodes) for entry in entries)))
    return found


def _steps(node: Node) -> list[Node]:
    """Each frontier as it was typed. `A [4]` becomes `A(4)`, lest its bracket begin a step."""
    if isinstance(node, Scalar):
        text = re.sub(_SQUARE_BRACKETED_NUMBER, r"(\1)", node.text)
        node = node._replace(text=re.sub(rf"\[({_VIA})\]", r"⟨\1⟩", text))
    return groups(node)

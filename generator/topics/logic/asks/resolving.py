"""How a refutation is shown, for `proof` and for the verdicts under `resolution`."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from itertools import combinations

from generator.contract.working import Fallback, Once, Step, Steps, Working, table
from generator.core.errors import LimitError
from generator.core.records import NamedTuple
from generator.core.words import count
from generator.document.blocks import Figure, Table
from generator.document.figures import Diagram, DiagramBox, Edge
from generator.document.prose import Text, sentence
from generator.topics.logic.asks.conversion import conversion
from generator.topics.logic.refutations import Refutation, Refuting
from generator.topics.logic.sentences.clauses import can_resolve
from generator.topics.logic.sentences.printing import clause_in_figure, clause_maths, symbol_maths
from generator.topics.logic.solvers.resolution import Line, Proof
from generator.topics.logic.solvers.saturation import saturated

HEADER = ("Line", "Clause", "From", "Resolved on")
# A verdict shows no longer proof than this, unless the proof is asked for too.
MOST_STEPS_UNASKED = 60
STEPS_DRAWN = range(2, 13)
_MOST_CLAUSES_LISTED = 30
_MOST_RESOLVENTS_LISTED = 15


def verdict_working(attempt: Refutation) -> Steps:
    """Why a verdict holds. Where the part asks for the proof too, that is printed instead."""
    if attempt.model is not None:
        yield from failure_working(attempt, "", names_model=False)
    elif isinstance(attempt.outcome, Proof) and attempt.outcome.steps <= MOST_STEPS_UNASKED:
        yield from conversion(attempt)
        lead = Working(_reaches_empty(attempt, attempt.outcome), *remarks(attempt, attempt.outcome))
        yield Fallback(about(attempt), lead, lines_table(attempt, attempt.outcome.lines))
    else:
        yield Fallback(about(attempt), Working(_not_shown(attempt)))


def failure_working(attempt: Refutation, when: Text, names_model: bool) -> Steps:
    """The clauses and their resolvents, as far as they are few, and then the model.

    A verdict has named the model already, so working that names it again gives way to a verdict's.
    """
    telling = Fallback[Step] if names_model else Once[Step]
    ending = Working(_never_empty(attempt, when))
    if not _has_few_clauses(attempt):
        yield telling(about(attempt), ending)
        return
    yield from conversion(attempt)
    lines = saturated(attempt.clauses, _MOST_RESOLVENTS_LISTED)
    if not attempt.clauses:
        lead = "There is no clause to resolve."
    elif lines is None:
        lead = "These are the clauses. Their resolvents are too many to list."
    elif not any(can_resolve(*pair) for pair in combinations(attempt.clauses, 2)):
        lead = "No two of these clauses resolve."
    else:
        lead = (
            "Any further resolvent is always true, or has all the literals of one of these lines."
        )
    shown = lines_table(attempt, lines or [Line(clause) for clause in attempt.clauses])
    yield telling(about(attempt), Working(lead), shown, ending)


def _has_few_clauses(attempt: Refutation) -> bool:
    try:
        return len(attempt.clauses) <= _MOST_CLAUSES_LISTED
    except LimitError:
        return False


def about(attempt: Refutation) -> Hashable:
    """Equal for the asks of a part that show one refutation."""
    if isinstance(attempt.outcome, Proof):
        return "refutation", bool(attempt.given), attempt.outcome.lines
    return "refutation", attempt.sentences


def _not_shown(attempt: Refutation) -> str:
    if isinstance(attempt.outcome, Proof):
        why = f"the one found takes {count(attempt.outcome.steps, 'step')}"
    else:
        why = "the problem is too large to find one that could be read"
    return f"No proof is shown, since {why}. A satisfiability solver gave the verdict."


def _resolving(attempt: Refutation) -> str:
    called = attempt.case.problem.called
    if not attempt.given:
        return f"Resolution on the negation of {called}"
    if attempt.goal:
        return f"Resolution on {called} and the negated query"
    return f"Resolution on {called}"


def _never_empty(attempt: Refutation, when: Text) -> Text:
    """`when` names the model, unless the page has just done so."""
    reason = sentence("all the clauses hold", when) if when else "the clauses have a model"
    return sentence(f"{_resolving(attempt)} cannot reach the empty clause, since ", reason, ".")


def _reaches_empty(attempt: Refutation, proof: Proof) -> str:
    if not proof.steps:
        return "One of the clauses is empty, so there is nothing to resolve."
    return f"{_resolving(attempt)} reaches the empty clause in {count(proof.steps, 'step')}."


def remarks(attempt: Refutation, proof: Proof) -> list[str]:
    sources = {attempt.source(line.clause) for line in proof.lines if not line.parents}
    return unused(attempt, sources)


def unused(attempt: Refuting, sources: Collection[int]) -> list[str]:
    """What it means if a proof from these sentences leaves out the query, or the knowledge base."""
    if not attempt.goal or not attempt.given:
        return []
    if len(attempt.given) not in sources:
        return ["The query is not used: the knowledge base is inconsistent, and entails anything."]
    if len(sources) == 1:
        return ["The knowledge base is not used: the query is valid."]
    return []


def lines_table(attempt: Refutation, lines: Sequence[Line], is_answer: bool = False) -> Table:
    rows = [
        (number, sentence(clause_maths(line.clause)), *_reason(attempt, line))
        for number, line in enumerate(lines, 1)
    ]
    return table(HEADER, rows, "rlll", is_answer)


def _reason(attempt: Refutation, line: Line) -> tuple[str, Text]:
    if not line.parents:
        return attempt.label(attempt.source(line.clause)), ""
    return ", ".join(map(str, line.parents)), sentence(symbol_maths(line.symbol))


def proof_figure(attempt: Refutation, proof: Proof) -> Figure | None:
    """None if it would add nothing to the table, or be too large to follow."""
    if proof.steps not in STEPS_DRAWN:
        return None
    drawn = []
    for line in proof.lines:
        is_goal = not line.parents and attempt.source(line.clause) == len(attempt.given)
        drawn.append(DrawnLine((clause_in_figure(line.clause),), line.parents, is_goal))
    return lines_figure(drawn)


class DrawnLine(NamedTuple):
    """The first of its `texts` is the clause."""

    texts: tuple[str, ...]
    parents: tuple[int, ...]
    is_goal: bool


def lines_figure(lines: Sequence[DrawnLine], more_caption: str = "", gap: str = " ") -> Figure:
    """The last line is the empty clause. The `gap` follows a line's number."""
    boxes = []
    edges: list[Edge] = []
    for number, ((clause, *below), parents, is_goal) in enumerate(lines, 1):
        texts = (f"{number}.{gap}{clause}", *below)
        boxes.append(DiagramBox(texts, bool(parents), heavy=number == len(lines), tinted=is_goal))
        edges += (Edge(parent - 1, number - 1) for parent in parents)
    caption = f"The refutation. Arrows lead from two clauses to their resolvent.{more_caption}"
    if any(box.tinted for box in boxes):
        caption += " Shaded clauses come from the negated query."
    listed = "The refutation. Each clause leads to its resolvents."
    return Figure(Diagram(tuple(boxes), tuple(edges)), caption, caption_if_listed=listed)

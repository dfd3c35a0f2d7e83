"""Whatever the key prints is a right answer, when it is typed back in."""

import re

import pytest

from generator.compose.key import KeyComposer
from generator.core.words import BOLD, END_BOLD, plain
from generator.document.blocks import Figure, Paragraph, Table
from generator.topics import topic_of
from tests.helpers import SHIPPED, read
from tests.topics.samples import grade

# These are asked only where a sheet asks them itself.
TOO_LARGE = ("utilities", "consistent")
COPIED_AS_A_SENTENCE = ("admissible", "consistent", "optimal", "cost", "value")
LISTED_AFTER_A_COLON = ("pruned",)
# Their topics' tests type these grids and tables back. A constraint graph is only drawn.
COPIED_IN_THEIR_TOPIC = (
    "gradients",
    "new-weights",
    "domains",
    "revisions",
    "constraint-graph",
    "true-costs",
    "initial-domains",
    "neighbors",
)
GRIDS_OF_A_SUDOKU = ("solution", "solutions")
# Where these have nothing in bold, the answer is a table or a grid.
COPIED_AS_A_WHOLE = ("distribution", "model", "q-values", "sweeps", "policies", "policy", "values")
COPIED_AS_A_WHOLE += ("regressions",)
LEARNED_TABLES = ("gains", "remainders", "tables", "clusters", "centers")
NO_TABLE = Table((), (), "")


def printed(ask, sheet):
    """The answer as someone would copy it from the key to a sheet that asks nothing else."""
    blocks = KeyComposer(sheet).document().blocks
    roles = [getattr(block, "role", "") for block in blocks]
    answer = blocks[roles.index("answer") :]
    sentence = next((block.text for block in answer if isinstance(block, Paragraph)), "")
    tables = (block for block in answer if isinstance(block, Table) and block.role != "shared")
    table = next(tables, NO_TABLE)
    if ask in COPIED_AS_A_WHOLE + LEARNED_TABLES and BOLD not in str(sentence):
        return on_lines(whole_table(table) if table.role == "answer" else grids(ask, answer))
    if ask in ("gradients", "new-weights"):
        return on_lines(layers(answer))
    copied = from_table(ask, table)
    if copied is None:
        return from_sentence(ask, str(sentence))
    return copied


def on_lines(lines):
    return "|" + "".join(f"\n    {line}" for line in lines)


def whole_table(table):
    return [" | ".join(map(str, row)) for row in (table.header, *table.rows)]


def layers(blocks):
    """Each layer has a table, with a row for each unit and any bias last."""
    tables = (block for block in blocks if isinstance(block, Table) and block.role == "answer")
    for number, table in enumerate(tables, 1):
        end = -1 if table.header[-1] == "Bias" else None
        yield f"W{number} = [{'; '.join(', '.join(map(str, row[1:end])) for row in table.rows)}]"
        if end:
            yield f"b{number} = ({', '.join(str(row[-1]) for row in table.rows)})"


def grids(ask, blocks):
    """The worlds of the first figure. For a series it is each, and else the last."""
    worlds = next(block.picture.worlds for block in blocks if isinstance(block, Figure))
    for world in worlds if ask in ("sweeps", "policies") else worlds[-1:]:
        yield from (" ".join(square_text(ask, square) for square in row) for row in world.rows)
        yield ""


def square_text(ask, square):
    if square.wall:
        return "#"
    return (square.arrows[:1] or ".") if ask in ("policy", "policies") else square.value


def from_table(ask, table):
    """The answer in a table, or None if this ask's is not there."""
    columns = {title: [row[i] for row in table.rows] for i, title in enumerate(table.header)}
    if ask in ("order", "expanded", "generated") and table.role == "answer":
        return ", ".join(row[1] for row in table.rows)
    if ask == "cnf" and table.role == "answer":
        return on_lines(columns["Clause of the CNF"])
    if ask == "paths" and table.role == "answer":
        return "; ".join(columns["Path"])
    if ask == "updates" and "Weights after" in columns:
        return "; ".join(unfolded_weights(columns))
    if ask == "weights" and table.role == "answer" and "Step" in columns:
        return on_lines(whole_table(table))
    if ask == "particles":
        return on_lines(stages_by_step(columns))
    if ask == "closed":
        return "; ".join(columns["Closed afterwards"])
    if ask == "levels":
        return "; ".join(row[1] for row in table.rows)
    if ask == "frontier":
        return "; ".join(columns["Frontier afterwards"])
    if ask == "assignments" and "Assignment" in columns:
        return ", ".join(filter(None, columns["Assignment"]))
    if ask == "cutoffs" and table.rows:
        rows = zip(columns["Cut-off"], columns["On the arc to"], strict=True)
        return "; ".join(f"{kind} at the arc to {arc}" for kind, arc in rows)
    if ask == "truth-table":
        return "; ".join(" ".join(row) for row in table.rows)
    if ask == "proof" and table.role == "answer":
        lines = (f"{number}. {clause} ({source})" for number, clause, source, *_ in table.rows)
        return "; ".join(lines)
    if ask == "solutions":
        return "; ".join(", ".join(row[1:]) for row in table.rows)
    return None


def stages_by_step(columns):
    """A step's rows have its particles, and a column each stage."""
    for step in dict.fromkeys(columns["Step"]):
        rows = [row for row, number in enumerate(columns["Step"]) if number == step]
        stages = [title for title in ("Moved", "Weight", "Resampled") if title in columns]
        lists = (f"{title} {', '.join(columns[title][row] for row in rows)}" for title in stages)
        yield f"{step}: {'; '.join(lists)}"


def unfolded_weights(columns):
    """A pass with no mistake has one line, with no score, for all its rows."""
    passes = list(map(str, columns["Pass"]))
    for number, score, weights in zip(
        passes, columns["Score"], columns["Weights after"], strict=True
    ):
        yield from [str(weights)] * (passes.count("1") if number and not score else 1)


def from_sentence(ask, sentence):
    """The answer in a sentence, which for most asks is what is bold."""
    if ask in LISTED_AFTER_A_COLON and ": " in sentence and "nothing" not in sentence:
        return between(": ", ". ", sentence)
    if ask == "first-cutoff":
        return between(" is ", ", marked", sentence)
    if ask == "formula":
        return "; ".join(re.findall(f"{BOLD}(.*?){END_BOLD}", sentence))
    if ask == "models":
        return "; ".join(re.findall("{.*?}", plain(sentence))) or "none"
    if ask in COPIED_AS_A_SENTENCE:
        return plain(sentence).partition(". ")[0] if ask == "cost" else sentence
    return ", ".join(re.findall(f"{BOLD}(.*?){END_BOLD}", sentence))


def between(before, after, text):
    _, _, rest = text.partition(before)
    found, _, _ = rest.partition(after)
    return found


def possible_asks(part):
    """A part's own asks and all the others that can be put to it, unless they are drawn."""
    if not part.asks:
        return []
    topic = topic_of(part.case.problem.name)
    return [
        ask
        for ask in (topic.ask_for(name, part.case) for name in topic.asks)
        if part.case.problem.takes(ask.name)
        if ask.drawn == "never" and not ask.needs(part.case)
        if ask.name not in COPIED_IN_THEIR_TOPIC
        if part.case.problem.name != "sudoku" or ask.name not in GRIDS_OF_A_SUDOKU
        if (part.case.problem.name, ask.name) != ("gridworld", "q-values")  # four to a square
        if ask in part.asks or ask.name not in TOO_LARGE
    ]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_every_printed_answer_is_right(path):
    sheet = read(path)
    wrong = []
    for part in sheet.walk():
        for ask in possible_asks(part):
            alone = sheet._replace(problems=[part._replace(asks=[ask], parts=[])])
            typed = plain(printed(ask.name, alone))
            if not grade(alone, part.id, ask.name, typed).is_right:
                wrong.append((part.id, ask.name, typed))
    assert wrong == []

"""An answer that takes no knowledge earns at most a quarter, for every ask of every example."""

import json
import re
from fractions import Fraction

from generator.classroom.data import to_yaml
from generator.core.words import plain
from tests.answers.questions import each_sheet, questions

MOST = Fraction(1, 4)


def leaves(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [leaf for item in value for leaf in leaves(item)]
    return [value]


def with_leaves(value, change):
    if isinstance(value, dict):
        return {key: with_leaves(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [with_leaves(item, change) for item in value]
    return change(value)


def with_numbers(value, number):
    return with_leaves(
        value, lambda leaf: number if re.fullmatch(r"[-\d./e]+", str(leaf)) else leaf
    )


def with_lists(value, everything):
    """With everything in place of each innermost list."""
    if isinstance(value, dict):
        return {key: with_lists(item, everything) for key, item in value.items()}
    if isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
        return [with_lists(item, everything) for item in value]
    return everything if isinstance(value, list) else value


def names_in(shape):
    """Those that a shape's innermost items may have, if it can list them."""
    while not hasattr(shape, "naming"):
        inner = [getattr(shape, name, None) for name in ("item", "value", "shape", "path")]
        shape = next(filter(None, inner), None)
        if shape is None:
            return []
    outline = getattr(shape.naming, "outline", None)
    return list(outline.spots)[1:] if outline else list(shape.naming.names)


def blind_answers(question):
    value, shape = question.value, question.shape
    if question.ask.name != "factors":  # whose variables would still be right, and earn a share
        yield from (json.dumps(with_numbers(value, number)) for number in (0, 1))
    yield from (json.dumps(with_leaves(value, lambda _, each=each: each)) for each in (True, False))
    if names := names_in(shape):
        yield from (json.dumps(with_lists(value, names)), ", ".join(names))
    yield plain(str(question.ask.question(question.case)))
    problem = getattr(question.case, "problem", None)
    for _, node in problem.entries.values() if problem else ():
        yield to_yaml(node).removeprefix("|")
    table = getattr(shape, "table", None) or shape
    for given in getattr(table, "given", None) or () if hasattr(table, "keys") else ():
        copied = frozenset(given.items())
        yield shape.write(copied if table is shape else (copied,) * len(question.right))


@each_sheet
def test_listing_everything_zeros_and_copying_the_question_earn_next_to_nothing(path):
    """Now and then one of them is simply the right answer."""
    faults = [
        (question, text, credit)
        for question in questions(path)
        for text in blind_answers(question)
        if MOST < (credit := question.credit(text.strip())) < 1
    ]
    assert faults == []

"""Features of a state and an action: how they are typed, worked out and described."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

from generator.contract.separating import separated
from generator.contract.working import table
from generator.core.errors import each, mistake
from generator.core.numbers import Exact, parse_number
from generator.core.rounding import as_given
from generator.core.words import listing, quote
from generator.document.blocks import Block, Paragraph
from generator.document.formula import Formula, MathSymbol, Row, Words, row, scripts
from generator.document.prose import sentence
from generator.reading.expression import EXPRESSION, Expression
from generator.reading.fields import EXACT, Field, table_of
from generator.reading.nodes import Node, Scalar
from generator.topics.decisions.solvers.approximating import FeatureVectors

Feature: TypeAlias = Expression | dict[str, dict[str, Exact]]
Actions = Mapping[str, Sequence[str]]  # those of each state that is not terminal

MOST_FEATURES = 20
MOST_FEATURE_VALUES = 20_000
MOST_FEATURES_ABREAST = 8

_VARIABLES = {"s": "state", "a": "action"}
_TABLE = table_of(table_of(EXACT))


def _feature(node: Node) -> Feature:
    return EXPRESSION.read(node) if isinstance(node, Scalar) else _TABLE.read(node)


FEATURES = table_of(
    Field(_feature, {"anyOf": [EXPRESSION.schema, _TABLE.schema]}), least=1, most=MOST_FEATURES
)


def _measure(feature: Feature) -> Callable[[str, str], Exact]:
    """A feature as a function of a state and an action."""
    if isinstance(feature, dict):
        return lambda state, action: feature.get(state, {}).get(action, 0)
    function, used = feature.bind_number(list(_VARIABLES)), feature.names()

    def number(variable: str, name: str) -> Exact:
        found = parse_number(name) if variable in used else 0
        if not isinstance(found, Exact):
            noun = _VARIABLES[variable]
            fault = f"this feature uses `{variable}`, but the {noun} {quote(name)} is no number"
            remedy = f"number the {noun}s, or write a table of state to action to number"
            raise mistake(feature.place, f"{fault}; {remedy}")
        return found

    return lambda state, action: function([number("s", state), number("a", action)])


def feature_vectors(features: Mapping[str, Feature], actions: Actions) -> FeatureVectors:
    """Raises `SheetError`, with the first mistake of each feature."""
    pairs = [(state, action) for state, own in actions.items() for action in own]

    def column(feature: Feature) -> list[Exact]:
        measure = _measure(feature)
        return [measure(*pair) for pair in pairs]

    vectors = zip(*each(column, features.values()), strict=True)
    return {state: {action: next(vectors) for action in own} for state, own in actions.items()}


def _as_maths(expression: Expression) -> Row:
    items: list[Formula] = []
    for piece in re.findall(r"\^[\w.]+(?![\w.(^])| ?[a-zA-Z]{2,} ?|\S", str(expression)):
        if piece == "^":
            items.append(Words(piece))
        elif piece[0] == "^":
            items[-1] = scripts(items[-1], superscript=piece[1:])
        elif piece.strip() in ("min", "max", "abs"):
            items.append(MathSymbol(piece.strip(), "function"))
        else:
            items += [Words(piece)] if len(piece) > 1 else row(piece).items
    return row(*items)


def _is_test(feature: Feature) -> bool:
    """Whether it has a comparison that is used as a number."""
    operators = set() if isinstance(feature, dict) else {t.operator for t in feature.term.walk()}
    return bool(operators & {"compare", "in", "not"})


def described(features: Mapping[str, Feature], vectors: FeatureVectors) -> Iterator[Block]:
    """Expressions go in a sentence, and tables side by side."""
    defined = [
        row(Words(name), "(s, a) =", _as_maths(feature))
        for name, feature in features.items()
        if isinstance(feature, Expression)
    ]
    tabled = {name: at for at, name in enumerate(features) if isinstance(features[name], dict)}
    in_table = [f"{listing(tabled)}, as in the table"] if tabled else []
    listed = separated([*defined, *in_table], "; ")
    truth = " As a number, true is 1 and false is 0." * any(map(_is_test, features.values()))
    yield Paragraph(sentence("The features of a state and an action: ", listed, ".", truth))
    names = list(tabled)
    for start in range(0, len(names), MOST_FEATURES_ABREAST):
        own = names[start : start + MOST_FEATURES_ABREAST]
        rows = (
            [state, action, *(as_given(vector[tabled[name]]) for name in own)]
            for state, by_action in vectors.items()
            for action, vector in by_action.items()
        )
        yield table(["State", "Action", *own], rows, "ll" + "r" * len(own))

"""The working of naive Bayes: its tables, each class's product, and the normalisation."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain
from generator.contract.eliding import Ends
from generator.contract.terms import number_formula, over, plus
from generator.contract.working import Fallback, Once, Steps, Subject, Working, table
from generator.core.numbers import decimal
from generator.core.rounding import Printer
from generator.core.words import some
from generator.document.blocks import Table
from generator.document.formula import Formula, Row, Words, quotient, row
from generator.document.prose import sentence
from generator.topics.learning.solvers.naive_bayes import (
    BayesModel,
    CountedChance,
    Feature,
    Scores,
    leaders,
    normalized,
)

TABLES = Subject("the tables of naive Bayes", ("tables",))

_MOST_FEATURES, _FEATURES_AT_EACH_END = 30, 8
_MOST_FACTORS, _FACTORS_AT_EACH_END = 12, 4
_MOST_CLASSES, _CLASSES_AT_EACH_END = 12, 3


def table_header(model: BayesModel, classes: Iterable[str]) -> list[str]:
    return ["Chance", *(f"{model.data.target} = {label}" for label in classes)]


def prior_name(model: BayesModel) -> str:
    return f"P({model.data.target})"


def likelihood_name(model: BayesModel, feature: Feature) -> str:
    attribute, value = feature
    return f"P({attribute} = {value} | {model.data.target})"


def _as_used(chance: CountedChance) -> tuple[int, int]:
    """Its top and bottom, which are not reduced if they are whole."""
    if chance.bottom and chance.k.denominator == 1:
        return int(chance.top), int(chance.bottom)
    return chance.value.numerator, chance.value.denominator


def _counted(chance: CountedChance, printer: Printer) -> str:
    """As `2/5`, or `(2 + 1)/(5 + 3) = 3/8`. A sheet that sets `digits` gets the decimal too."""
    if not chance.bottom:
        return "0"
    text = "{}/{}".format(*_as_used(chance))
    if chance.k:
        added = decimal(chance.k * chance.outcomes)
        text = f"({chance.hits} + {decimal(chance.k)})/({chance.total} + {added}) = {text}"
    if not printer.fractions:
        printed = printer.printed(chance.value)
        text += f" {printed.sign} {printed}"
    return text


def how_counted(model: BayesModel) -> Working:
    if not model.k:
        return Working("A likelihood is the share of its class's rows that have the value.")
    k = decimal(model.k)
    return Working(
        f"A likelihood adds {k} to its count, and {k} for each of the attribute's values to the "
        "number of rows in its class.",
        f"The prior adds {k} for each class in the same way." if model.smooths_prior else "",
    )


def counts_table(
    model: BayesModel, features: Sequence[Feature], printer: Printer, is_answer: bool = False
) -> Table:
    """The prior, and a row for each feature. Only an answer is shown in full, however long."""
    classes = model.data.classes
    ends = Ends(range(len(features)))
    if not is_answer:
        ends = Ends.of(len(features), _MOST_FEATURES, _FEATURES_AT_EACH_END)
        classes = tuple(classes[index] for index in _class_ends(classes).shown)

    def cells(feature: Feature) -> list[str]:
        chances = (model.likelihood(feature, label) for label in classes)
        return [likelihood_name(model, feature), *(_counted(each, printer) for each in chances)]

    prior = [prior_name(model), *(_counted(model.prior(label), printer) for label in classes)]
    rows = [prior, *ends.rows(lambda index: [cells(features[index])])]
    return table(table_header(model, classes), rows, "l" + "r" * len(classes), is_answer)


def classes_left_out(classes: Sequence[str]) -> list[Working]:
    ends = _class_ends(classes)
    return [Working(ends.remark("Classes"))] if ends.last else []


def _class_ends(classes: Sequence[str]) -> Ends:
    return Ends.of(len(classes), _MOST_CLASSES, _CLASSES_AT_EACH_END)


def _called(function: str, label: str) -> Row:
    return row(Words(function, "upright"), "(", Words(label), ")")


def score_name(label: str) -> Row:
    return _called("score", label)


def posterior_name(label: str) -> Row:
    return row("P(", Words(label), "∣", Words("query"), ")")


def _product(factors: Sequence[CountedChance]) -> Row:
    def fractions(indices: range) -> list[Formula]:
        return [quotient(*_as_used(factors[index])) for index in indices]

    ends = Ends.of(len(factors), _MOST_FACTORS, _FACTORS_AT_EACH_END)
    dots = [row("⋯")] if ends.last else []
    shown: list[Formula] = [*fractions(ends.first), *dots, *fractions(ends.last)]
    first, *others = shown
    return row(first, *(row("×", other) for other in others))


def products(model: BayesModel, scores: Scores, labels: Sequence[str], printer: Printer) -> Steps:
    """How the query's scores for these classes come about."""
    assert model.data.query
    features = model.features(model.data.query)
    yield Fallback(TABLES, how_counted(model), counts_table(model, features, printer))
    own = printer.telling_apart(scores.values())
    lines = []
    for label in (labels[index] for index in _class_ends(labels).shown):
        result = own.printed(scores[label])
        product = _product(model.factors(features, label))
        lines.append(row(score_name(label), "=", product, result.sign, number_formula(result)))
    lead = "A class's score is its prior times the likelihood of each of the query's values:"
    yield Once(("products", *labels), *aligned(lines, lead), *classes_left_out(labels))


def normalizing_printer(scores: Scores, printer: Printer) -> Printer:
    """Scores that are rounded give a sum and a distribution in decimals too."""
    return printer.rounding_like([*scores.values(), sum(scores.values())])


def normalization(scores: Scores, labels: Sequence[str], printer: Printer) -> Steps:
    """Each of these scores over the sum of all. The `printer` is that of `normalizing_printer`."""
    total, chances = sum(scores.values()), normalized(scores)
    terms = [plus(*scores.values())] if 1 < len(scores) <= _MOST_FACTORS else []
    lines = [chain(printer, row(Words("sum", "upright")), *terms, total)]
    own = printer.telling_apart(chances.values())
    for label in (labels[index] for index in _class_ends(labels).shown):
        lines.append(chain(own, posterior_name(label), over(scores[label], total), chances[label]))
    yield from aligned(lines, "Divide each score by the sum of all:")


def verdict(scores: Scores) -> Working:
    first, *others = leaders(scores)
    if not others:
        return Working(sentence("The highest is ", score_name(first), "."))
    return Working(f"The classes {some([first, *others])} tie, and {first} comes first.")


def compared(scores: Scores, printer: Printer) -> str:
    """For a cell: the scores, or of many classes the highest."""
    shown = list(scores) if len(scores) <= _CLASSES_AT_EACH_END else leaders(scores)[:1]
    own = printer.in_decimals().telling_apart(scores[label] for label in shown)
    return ", ".join(f"{label}: {own.text(scores[label])}" for label in shown)

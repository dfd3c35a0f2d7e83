"""Which class a perceptron takes as +1, and whether its settings suit the table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.core.errors import Mistake
from generator.core.words import count, listing, quote, suggest
from generator.topics.learning.dataset import Dataset, Vector
from generator.topics.learning.method import LearningMethod

MOST_CLASSES = 50
_POSITIVE_NAMES = ("+", "1", "+1", "yes", "true")
_MOST_NAMED = 6


def plainly_positive(classes: Sequence[str]) -> list[str]:
    """The classes whose names say that they are +1."""
    return [name for name in classes if name.lower() in _POSITIVE_NAMES]


def named_classes(data: Dataset, method: LearningMethod) -> tuple[str, ...]:
    """Those of the table, and then any that only `weights` names."""
    more = method.weights if isinstance(method.weights, dict) else ()
    return tuple(dict.fromkeys((*data.classes, *more)))


def two_classes(data: Dataset, method: LearningMethod) -> tuple[str, str]:
    """The positive and the negative class. If nothing names the second, it is `not` the first."""
    positive = method.positive or plainly_positive(data.classes)[0]
    named = (*data.classes, *(example.label for example in data.test))
    return positive, next((name for name in named if name != positive), f"not {positive}")


def unsuited(data: Dataset, method: LearningMethod) -> Iterator[Mistake]:
    classes = named_classes(data, method)
    if len(classes) > MOST_CLASSES:
        fault = f"{len(classes):,} classes are past a perceptron's limit of {MOST_CLASSES}"
        yield method.wrong("algorithm", f"{fault}; check that `target` names the class column")
    elif len(classes) > 2:
        yield from _unsuited_to_several(data, method, classes)
    else:
        yield from _doubtful_positive(data.classes, method)
        if isinstance(method.weights, dict):
            fault = "with fewer than three classes a perceptron has one vector of weights"
            yield method.wrong("weights", f"{fault}; write one list, as {_zeros(data, method)}")
        elif method.weights is not None:
            yield from _wrong_length(data, method, method.weights)


def _doubtful_positive(classes: Sequence[str], method: LearningMethod) -> Iterator[Mistake]:
    positive = method.positive
    if positive is None and len(plainly_positive(classes)) != 1:
        if len(classes) == 1:
            fault = f"it is not clear whether the class {quote(classes[0])} is +1"
            remedy = "add `positive` with the class that is, even if no row has it"
        else:
            fault = f"either {listing(map(quote, classes), 'or')} could be the class that is +1"
            remedy = "add `positive` with the one that is"
        yield method.wrong("algorithm", f"{fault}; {remedy}")
    elif positive is not None and positive not in classes:
        is_respelled = positive.lower().lstrip("+") == classes[0].lower().lstrip("+")
        if len(classes) > 1 or is_respelled:
            fault = f"no row has the class {quote(positive)}"
            yield method.wrong("positive", f"{fault}; {suggest(positive, classes)}")


def _unsuited_to_several(
    data: Dataset, method: LearningMethod, classes: Sequence[str]
) -> Iterator[Mistake]:
    weights = method.weights
    if isinstance(weights, dict) and (lacking := [name for name in classes if name not in weights]):
        fault = f"`weights` has none for the class {quote(lacking[0])}"
        remedy = f"name each class as the table does, with {_zeros(data, method)} for zeros"
        yield method.wrong("weights", f"{fault}; {remedy}")
        return
    for name in ("positive", "at-zero"):
        if name in method.typed:
            fault = f"`{name}` is for two classes, and there are {len(classes)}"
            yield method.wrong(name, f"{fault}; remove it, as the highest score wins")
    if isinstance(weights, dict):
        for name, vector in weights.items():
            yield from _wrong_length(data, method, vector, name)
    elif weights is not None:
        fault = f"each of the {len(classes)} classes has its own weights"
        remedy = f"write each class with its list, as in {quote(classes[0] + ': [...]')}"
        yield method.wrong("weights", f"{fault}; {remedy}")


def _zeros(data: Dataset, method: LearningMethod) -> str:
    size = len(data.attributes) + method.bias
    return f"`[{', '.join('0' * size)}]`" if size <= _MOST_NAMED else "`[0, 0, ...]`"


def _wrong_length(
    data: Dataset, method: LearningMethod, vector: Vector, owner: str | None = None
) -> Iterator[Mistake]:
    size = len(data.attributes)
    if len(vector) == size + method.bias:
        return
    due = f"one for each of the {size} attributes"
    if size <= _MOST_NAMED:
        due = f"one {'each ' * (size > 1)}for {listing(map(quote, data.attributes))}"
    remedy = f"write the bias and then {due}" if method.bias else f"write {due}"
    if len(vector) == size:
        remedy += ", or set `bias: false`"
    elif len(vector) == size + 1:
        remedy += ", or remove `bias: false`"
    fault = f"this list has {count(len(vector), 'weight')}, and needs {size + method.bias}"
    yield method.wrong("weights", f"{fault}; {remedy}", owner)

"""Reading a part's `choices` and `correct`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import ascii_uppercase

from generator.answers.unreadable import Unreadable, first_fitting
from generator.contract.correct import (
    Correct,
    MultipleChoice,
    ShortAnswer,
    TrueOrFalse,
    options_shape,
)
from generator.core.errors import each, mistake
from generator.core.numbers import parse_number
from generator.core.words import quote, suggest
from generator.document.prose import Prose
from generator.reading.fields import SCALAR, TEXT, Field, free_text, refuse_repeats
from generator.reading.lists import phrases
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.spec.prose import PROSE_LINE

_LONGEST_SHORT_ANSWER = 200
_PAIRS_OF_WORDS = (("True", "False"), ("Yes", "No"))
# The `b) ` of `b) Hill climbing`.
_OWN_LETTER = r"\(?([A-Za-z])[.)] +"
_ONLY_A_LETTER = r"\(?([A-Za-z])[.)]?"


def _choices(node: Node) -> tuple[Prose, ...]:
    nodes = _option_nodes(node)
    if not 2 <= len(nodes) <= len(ascii_uppercase):
        fault = f"a question takes from 2 to {len(ascii_uppercase)} options, not {len(nodes)}"
        raise mistake(node.place, f"{fault}; write them as `[this, that]`, or each after `- `")
    texts = _without_own_letters(each(lambda item: free_text(item, "an option"), nodes))
    options = each(PROSE_LINE.read, texts)
    refuse_repeats([option.source for option in options], nodes)
    return options


def _option_nodes(node: Node) -> list[Node]:
    """A list, an option on each line, or options under their letters."""
    if isinstance(node, Scalar) and "\n" in node.text.strip():
        lines = enumerate(node.text.split("\n"))
        return [Scalar(node.place_of_line(i), line.strip()) for i, line in lines if line.strip()]
    items = phrases(node)
    if all(isinstance(item, Pairs) for item in items):
        entries = [entry for item in items if isinstance(item, Pairs) for entry in item.entries()]
        if _run_from_a([re.fullmatch(_ONLY_A_LETTER, key.text) for key, _ in entries]):
            return [value for _, value in entries]
    return items


def _without_own_letters(options: Sequence[Scalar]) -> Sequence[Scalar]:
    """The page letters the options, so letters that were typed would stand twice."""
    if not _run_from_a([re.match(_OWN_LETTER, option.text) for option in options]):
        return options
    return [each._replace(text=re.sub(_OWN_LETTER, "", each.text, count=1)) for each in options]


def _run_from_a(letters: Sequence[re.Match[str] | None]) -> bool:
    """Whether each of these found its own letter of A, B, C and so on."""
    typed = "".join(letter[1].upper() for letter in letters if letter)
    return len(typed) == len(letters) and ascii_uppercase.startswith(typed)


_LIST = {"type": "array", "items": SCALAR}
CHOICES = Field(_choices, {"anyOf": [_LIST, TEXT, {"type": "object"}]})
CORRECT_SCHEMA = {"anyOf": [SCALAR, _LIST]}


def read_correct(node: Node, options: Sequence[Prose] | None) -> Correct:
    """The ask that `correct` makes, with the options of `choices` if there are any."""
    if options:
        return _multiple_choice(node, options)
    if isinstance(node, Items):
        remedy = "add `choices`, or put quotes around it if it is one answer"
        raise mistake(node.place, f"`correct` is a list, but there are no options; {remedy}")
    typed = free_text(node, "true, false, a number or a short text")
    for words in _PAIRS_OF_WORDS:
        if typed.text.capitalize() in words:
            return TrueOrFalse(typed.text.capitalize() == words[0], words)
    if len(typed.text) > _LONGEST_SHORT_ANSWER:
        fault = f"this is past the limit of {_LONGEST_SHORT_ANSWER} characters for a short answer"
        raise mistake(node.place, f"{fault}; move it to `answer`, which a person marks")
    return ShortAnswer(PROSE_LINE.read(typed), parse_number(typed.text))


def _multiple_choice(node: Node, options: Sequence[Prose]) -> MultipleChoice:
    """The right options may be named in any way that a student could name them."""
    shape = options_shape(options)
    items = node.items if isinstance(node, Items) else [node]
    texts = [free_text(item, "the right option").text for item in items]
    try:
        # YAML cuts an option at its commas, so a list may be read as one text too.
        named = first_fitting([shape.of, lambda typed: shape.of(", ".join(typed))], texts)
    except Unreadable:
        typed = ", ".join(texts)
        remedy = suggest(typed, (option.source for option in options))
        raise mistake(node.place, f"{quote(typed)} is none of the options; {remedy}") from None
    right = frozenset(index for index, option in enumerate(options) if option.source in named)
    return MultipleChoice(options, right, as_list=isinstance(node, Items) or len(right) != 1)

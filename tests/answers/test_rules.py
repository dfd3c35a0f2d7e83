"""The rules of reading, put to every ask of every example."""

import html
import re
from itertools import pairwise
from random import Random

from generator.answers.tables import ByName
from generator.topics.logic.first_order.typed_formulas import InFirstOrder
from tests.answers.questions import each_sheet, questions, typed_questions

# One slip away from the key's answer to these may be another right one.
SEVERAL_ARE_RIGHT = ("solution", "viterbi", "unifier", "policy", "policies", "best-move", "cnf")
# These may leave out a last step that changes nothing, or end with the final product.
OPEN_ENDED = ("frontier", "closed", "domains", "factors")

WIDE_DIGITS = str.maketrans("0123456789", "０１２３４５６７８９")
MATHS_LETTERS = {ord("A") + index: 0x1D434 + index for index in range(26)}


def each_line(template):
    return lambda text: "\n".join(template.replace("@", line) for line in text.split("\n"))


DRESSES = [
    each_line("**@**"),
    each_line("*@*"),
    each_line("`@`"),
    each_line("$@$"),
    each_line("$$\\boxed{@}$$"),
    lambda text: f"```\n{text}\n```",
    lambda text: html.escape(text).replace(" ", "&nbsp;"),
    lambda text: text.translate(WIDE_DIGITS),
    lambda text: text.translate(MATHS_LETTERS),
    lambda text: f"{text}.",
    lambda text: f"Answer: {text}",
    lambda text: f"**Answer:** {text}",
    lambda text: f"The answer is {text}.",
    lambda text: f"{text}, because that is what my working gives",
    lambda text: f"{text} (see my working)",
]
HEDGES = [
    "{right} or {wrong}",
    "{wrong} or {right}",
    "{right} (or {wrong})",
    "{right} (maybe {wrong})",
    "{right} ({wrong}?)",
    "{right}, because otherwise {wrong}",
    "{right}, because it is {wrong}",
    "{right} (I think)",
    "{right}?",
    "maybe {right}",
    "either {right} or {wrong}",
]
DENIALS = [
    "not {right}",
    "The answer is not {right}",
    "anything but {right}",
    "{right} is wrong",
    "{right} (wrong)",
    "{right} (just kidding)",
    "{right} (I changed my mind)",
    "{right} (ran out of time)",
    "{right}, because that is incorrect",
    "Wrong answer: {right}",
    "the opposite of {right}",
]
RELATIONS = ["≠", "!=", ">", "<", "≥", "∉", "is not"]
LOADED_WORDS = ["not", "maybe", "or", "?", "except", "never", "unless", "wrong"]


def marked_right(question, texts):
    return [(question, text) for text in texts if question.verdict(text) == "right"]


def clearly_wrong(question):
    return [text for text in question.samples.wrong if question.verdict(text) == "wrong"]


@each_sheet
def test_each_shape_s_samples_get_their_verdicts(path):
    faults = []
    for question in questions(path):
        right, wrong, unreadable = question.samples
        if question.ask.name in SEVERAL_ARE_RIGHT + OPEN_ENDED:
            wrong = [text for text in wrong if question.verdict(text) != "right"]
        deserved = {right: "right"} | dict.fromkeys(wrong, "wrong")
        deserved |= dict.fromkeys(unreadable, "unreadable")
        verdicts = {text: question.verdict(text) for text in deserved}
        faults += [(question, *each) for each in verdicts.items() - deserved.items()]
    assert faults == []


@each_sheet
def test_dress_changes_no_verdict(path):
    faults = []
    for question in typed_questions(path):
        for text in [question.samples.right, *question.samples.wrong[:1]]:
            verdict = question.verdict(text)
            dressed = (dress(text) for dress in DRESSES)
            faults += [(question, each) for each in dressed if question.verdict(each) != verdict]
    assert faults == []


@each_sheet
def test_a_hedge_or_a_denial_is_never_right(path):
    faults = []
    for question in typed_questions(path):
        right = question.samples.right
        for wrong in clearly_wrong(question)[:1]:
            # In a formula, `or` is a connective.
            has_or = question.ask.name == "formula" or isinstance(question.shape, InFirstOrder)
            hedges = [each for each in HEDGES if not (has_or and "} or" in each)]
            texts = (each.format(right=right, wrong=wrong) for each in hedges + DENIALS)
            faults += marked_right(question, texts)
    assert faults == []


@each_sheet
def test_another_relation_is_never_right(path):
    faults = []
    for question in typed_questions(path):
        right = question.samples.right
        texts = [f"{relation} {right}" for relation in RELATIONS if relation != "is not"]
        if " = " in right:
            texts += (right.replace(" = ", f" {relation} ", 1) for relation in RELATIONS)
        faults += marked_right(question, texts)
    assert faults == []


def with_labels_swapped(shape, right):
    """For each two entries that are neighbours, and whose values have nothing in common."""
    entries = dict(right)
    keys = [key for key in shape.keys if key in entries]
    for first, second in pairwise(keys[:7]):
        one, other = entries[first], entries[second]
        if not (
            shape.value.compare(one, other).is_right or shape.value.compare(other, one).is_right
        ):
            yield shape.write(frozenset((entries | {first: other, second: one}).items()))


@each_sheet
def test_swapped_labels_are_never_right(path):
    faults = []
    for question in typed_questions(path):
        if isinstance(question.shape, ByName) and question.ask.name != "solution":
            faults += marked_right(question, with_labels_swapped(question.shape, question.right))
    assert faults == []


def edited(rng, text, is_unique):
    """With a word that turns its meaning. If it `is_unique`, a changed digit does that too."""
    start = "(?<== )" if " = " in text else r"(?<![\w.])"
    digits = [found.start() for found in re.finditer(start + "[1-8]", text)]
    if is_unique and digits and rng.random() < 0.5:
        index = rng.choice(digits)
        return f"{text[:index]}{int(text[index]) + 1}{text[index + 1 :]}"
    index = rng.choice([0, len(text), *(found.start() for found in re.finditer(" ", text))])
    words = [word for word in LOADED_WORDS if word != "or" or index in (0, len(text))]
    return f"{text[:index]} {rng.choice(words)} {text[index:]}".strip()


@each_sheet
def test_no_edit_that_changes_the_meaning_stays_right(path):
    rng = Random(path.stem)
    faults = []
    for question in typed_questions(path):
        is_unique = question.ask.name not in (*SEVERAL_ARE_RIGHT, "proof")
        texts = [edited(rng, question.samples.right, is_unique) for _ in range(12)]
        faults += marked_right(question, texts)
    assert faults == []

"""Mutating the shipped sheets. Each must be refused with a `SheetError`, or work throughout."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from random import Random
from typing import Any

import yaml

from generator.answers.unreadable import Unreadable
from generator.classroom.grading.marking import grade_paper
from generator.classroom.grading.solved import Answered
from generator.classroom.papers.answers_file import parse_paper
from generator.classroom.papers.paper import Paper
from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from generator.core.json_text import json_text
from generator.core.limits import Limits
from generator.spec.loader import load
from generator.spec.sheet import Sheet
from generator.topics import topic_of
from tests.helpers import SHIPPED

SOURCES = [path.read_text(encoding="utf-8") for path in SHIPPED]
WORDS = sorted({word for text in SOURCES for word in re.findall(r"[\w-]+", text)})
TOKENS = [
    *"[]{}:,#&*!|>'\"%@`\\$-?/_.0 \t\n()",
    *("- ", "<<: ", "&a ", "*a", "null", "[]", "{}", "''"),
    *("-1", "1/0", "1e99", "inf", "9" * 70, "**", "∞", "²", "٣"),
    *("李", "\ufeff", "\x00", "\u2028", "true", "max(", "not ", " in {", "---\n"),
]
VALUES: list[Any] = [
    *(None, "", " ", 0, 1, 2, -1, "1/3", "inf"),
    *([], [[]], {}, [1], [[1, 2]], {"a": 1}),
    *("x", "$a^$", True, "0 * a", "_", "E"),
]
DIGITS = "0123"
# How many characters a token or a word replaces.
OVERWRITTEN = [0, 1, 1, 4]
CHANCE_OF_A_SETTING = 0.25
CHANCE_OF_DELETING = 0.25
CHANCE_OF_NARROWING = CHANCE_OF_DAMAGE = 0.3
EXTENSIBLE = ("variables", "edges", "borders", "constraints", "kb")
# Small, so that a mutation that enlarges a problem is refused quickly.
LIMITS = Limits(tree=300, search=3000)


def fuzz(seed: int) -> bool:
    """Solve, compose and check one mutated sheet. False if it is refused."""
    rng = Random(seed)
    mutation = MUTATIONS[seed % len(MUTATIONS)]
    text = mutation(rng, rng.choice(SOURCES))
    try:
        sheet = load(text.encode(), "sheet.yaml", LIMITS)
        answers = sheet.answers()
        WorksheetComposer(sheet).document()
        KeyComposer(sheet).document()
    except SheetError as error:
        assert str(error).startswith("sheet.yaml:")
        return False
    if answers:
        check_own_answers(sheet, answers)
        check_spoilt_answers(rng, sheet, answers)
    return True


def handed_in(sheet: Sheet, answers: dict[str, Any]) -> Paper:
    """Answers written out as a file, and read back as `check` does."""
    lines = [f"{json_text(part)}: {json_text(found)}\n" for part, found in answers.items()]
    return parse_paper("".join(lines).encode(), "answers.yaml", sheet)


def check_own_answers(sheet: Sheet, answers: dict[str, Any]) -> None:
    """What `solve --json` prints is right, drawings too."""
    paper = handed_in(sheet, answers)
    assert not paper.strays, paper.strays
    for grade in grade_paper(sheet, paper).grades:
        assert grade.is_right, grade


def check_spoilt_answers(rng: Random, sheet: Sheet, answers: dict[str, Any]) -> None:
    """With one value changed, an answer raises nothing but `Unreadable`.

    It is not graded, since the search for conventions would take most of the fuzzer's time.
    """
    for part in sheet.walk():
        for ask, case in part.questions():
            spoilt = {ask.name: answers[part.id][ask.name]}
            holder, key = rng.choice(list(places(spoilt)))
            holder[key] = any_value(rng)
            for typed in handed_in(sheet, {part.id: spoilt}).answers_to(part, ask):
                with suppress(Unreadable):
                    Answered(ask, typed, "").judged_on(case)


def with_typos(rng: Random, text: str) -> str:
    """A few tokens or words typed anywhere."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text))
        typed = rng.choice(rng.choice([TOKENS, WORDS]))
        end = start + rng.choice(OVERWRITTEN)
        text = text[:start] + typed + text[end:]
    return text


def with_another_question(rng: Random, text: str) -> str:
    """Any asks under any settings, which reaches far deeper than broken text does."""
    data = with_one_problem(rng, text)
    (problem,) = data["problems"]
    topic = topic_of(problem["given"]["kind"])
    problem.pop("parts", None)
    problem["solve"] = {}
    for name, key in topic.method.keys.items():
        options = options_in(key.field.schema)
        if options and (name == "algorithm" or rng.random() < CHANCE_OF_A_SETTING):
            problem["solve"][name] = rng.choice(options)
    problem["ask"] = rng.sample(list(topic.asks), rng.randint(1, 2))
    for _ in range(rng.randint(0, 1)):
        damage(rng, problem["given"])
    return as_yaml(data)


def with_wrong_values(rng: Random, text: str) -> str:
    """Valid YAML, in which a value or two is missing or of the wrong sort."""
    data = with_one_problem(rng, text)
    for _ in range(rng.randint(1, 2)):
        damage(rng, data)
    return as_yaml(data)


def with_pointed_parts(rng: Random, text: str) -> str:
    """Parts that share an ask, narrow it to words of their `given`, and add pieces of that."""
    data = with_one_problem(rng, text)
    (problem,) = data["problems"]
    given = problem["given"]
    askers = [holder for holder, key in places(data) if key == "ask"]
    if not askers:
        return text
    above = rng.choice(askers)
    part: dict[str, Any] = {}
    problem.pop("parts", None)
    problem.update({key: above[key] for key in ("ask", "solve") if key in above})
    problem.update(each={"ask": problem.pop("ask")}, parts=[part])
    if keys := [key for key in EXTENSIBLE if key in given]:
        key = rng.choice(keys)
        part["given"] = {"add": {key: piece_of(rng, given[key])}}
    if not part or rng.random() < CHANCE_OF_NARROWING:
        words = [*re.findall(r"\w+", json_text(given)), "1,1"]
        rng.choice([part, problem["each"]])["of"] = rng.choice(words)
    if rng.random() < CHANCE_OF_DAMAGE:
        damage(rng, part)
    return as_yaml(data)


def piece_of(rng: Random, value: Any) -> Any:
    """One entry of a list or a mapping, or a text whole."""
    if isinstance(value, dict) and value:
        key = rng.choice(list(value))
        return {rng.choice([key, "New"]): deepcopy(value[key])}
    return [deepcopy(rng.choice(value))] if isinstance(value, list) and value else value


MUTATIONS = (with_typos, with_another_question, with_wrong_values, with_pointed_parts)


def with_one_problem(rng: Random, text: str) -> dict[str, Any]:
    """A sheet as plain data, with just one of its problems."""
    data: dict[str, Any] = yaml.load(text, yaml.CBaseLoader)
    data["problems"] = [rng.choice(data["problems"])]
    return data


def as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)


def options_in(schema: dict[str, Any]) -> Sequence[Any]:
    """Some values that a setting with this JSON Schema takes."""
    if schema.get("type") == "boolean":
        return [True, False]
    if schema.get("type") == "integer":
        return range(4)
    return list(schema.get("enum", ()))


def places(data: Any) -> Iterator[tuple[Any, Any]]:
    """Each list or mapping in some data, with each of its indices or keys."""
    if isinstance(data, list):
        keys = list(range(len(data)))
    elif isinstance(data, dict):
        keys = list(data)
    else:
        return
    for key in keys:
        yield data, key
        yield from places(data[key])


def damage(rng: Random, data: dict[str, Any]) -> None:
    """Delete or replace one value, at any depth."""
    found = list(places(data))
    if not found:
        return
    holder, key = rng.choice(found)
    if rng.random() < CHANCE_OF_DELETING:
        del holder[key]
    else:
        holder[key] = any_value(rng)


def any_value(rng: Random) -> Any:
    """A copy, so that damage to it does not carry over to another seed."""
    pools: list[Sequence[Any]] = [VALUES, WORDS, DIGITS]
    return deepcopy(rng.choice(rng.choice(pools)))

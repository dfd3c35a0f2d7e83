"""Mutate the shipped sheets, and let anything but a `SheetError` escape: `python -m tools.fuzz FIRST LAST`."""

import random
import re
import sys
import time

import yaml

from generator.classroom.data import to_node
from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from generator.topics import topic_of
from tests.helpers import SHIPPED, read

SOURCES = [path.read_text(encoding="utf-8") for path in SHIPPED]
TOKENS = [
    *"[]{}:,#&*!|>'\"%@`\\$-?/_.0 \t\n()", "- ", "<<: ", "&a ", "*a", "null", "[]", "{}", "''", "-1", "1/0",
    "1e99", "inf", "9" * 70, "**", "∞", "²", "٣", "李", "\ufeff", "\x00", "\u2028", "true", "max(", "not ", "---\n",
]  # fmt: skip
VALUES = [
    None,
    "",
    " ",
    0,
    1,
    2,
    -1,
    "1/3",
    "inf",
    [],
    [[]],
    {},
    [1],
    [[1, 2]],
    {"a": 1},
    "x",
    "$a^$",
    True,
    "0 * a",
    "_",
    "E",
]
WORDS = sorted({word for text in SOURCES for word in re.findall(r"[\w-]+", text)})


def _places(data):
    for key in (
        range(len(data)) if isinstance(data, list) else list(data) if isinstance(data, dict) else ()
    ):
        yield data, key
        yield from _places(data[key])


def _other_question(rng, problem):
    """Any asks under any settings, which reaches far deeper than broken text does."""
    family = topic_of(problem["given"]["kind"])
    solve = {}
    for name, key in family.method.keys.items():
        options = key.field.schema.get("enum") or {
            "boolean": [True, False],
            "integer": range(4),
        }.get(key.field.schema.get("type"))
        if options and (name == "algorithm" or rng.random() < 0.25):
            solve[name] = rng.choice(options)
    problem.pop("parts", None)
    problem.update(solve=solve, ask=rng.sample(list(family.asks), rng.randint(1, 2)))


def mutated(seed):
    rng = random.Random(seed)
    text = rng.choice(SOURCES)
    if seed % 3 == 0:
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = (
                text[:at]
                + rng.choice(rng.choice([TOKENS, WORDS]))
                + text[at + rng.choice([0, 1, 1, 4]) :]
            )
        return text
    data = yaml.load(text, yaml.CBaseLoader)
    data["problems"] = [rng.choice(data["problems"])]
    if seed % 3 == 1:
        _other_question(rng, data["problems"][0])
    for _ in range(rng.randint(seed % 3 - 1, seed % 3)):
        places = list(_places(data["problems"][0]["given"] if seed % 3 == 1 else data))
        holder, key = rng.choice(places) if places else (data, "title")
        if rng.random() < 0.25:
            del holder[key]
        else:
            holder[key] = rng.choice(rng.choice([VALUES, WORDS, "0123"]))
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)


def exercise(text):
    """The key's document, or None if the sheet is refused."""
    try:
        sheet = read(text, tree=300, search=3000)
        answers = sheet.answers()
        WorksheetComposer(sheet).document()
        document = KeyComposer(sheet).document()
    except SheetError as error:
        assert str(error).startswith("sheet.yaml:")
        return None
    for part in sheet.walk():
        for ask, case in part.questions():
            own = ask.form(case).read(to_node(answers[part.id][ask.name]))
            assert ask.accepts(case, own, own)
    return document


if __name__ == "__main__":
    for seed in range(int(sys.argv[1]), int(sys.argv[2])):
        started = time.monotonic()
        try:
            exercise(mutated(seed))
        except Exception as error:
            print(seed, repr(error)[:200], flush=True)
        if time.monotonic() - started > 2:
            print(seed, "is slow", flush=True)

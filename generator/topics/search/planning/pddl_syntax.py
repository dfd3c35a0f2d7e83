"""One PDDL file as plado parses it, with the lines that messages need."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from plado.parser.parser import LookaheadStreamer
from plado.parser.tokenizer import tokenize

from generator.core.errors import Place, SheetError, in_file, mistake
from generator.core.words import quote
from generator.reading.attachments import File
from generator.reading.source import decode

MOST_BYTES = 200_000
_DEEPEST = 50
_COMMENT = r";.*"
_TOKEN_IN_A_MESSAGE = r"parse token (\S+) at line (\d+)|Token <.*?> '(.*?)' @(\d+)"
_WORD = r"\??[^\s()?]+"
# What PDDL has and we lack, by the words that show it. A mere requirement does no harm.
_LACKED = {
    **dict.fromkeys(("or", "imply"), "disjunctive conditions"),
    **dict.fromkeys(("forall", "exists"), "quantifiers"),
    "either": "union types",
    ":derived": "derived predicates",
    **dict.fromkeys((":durative-action", ":durative-actions"), "durative actions"),
    **dict.fromkeys((":constraints", ":preferences", "preference"), "constraints and preferences"),
    **dict.fromkeys(("probabilistic", "oneof", ":goal-reward"), "uncertain effects"),
    **dict.fromkeys(
        ("assign", "decrease", "scale-up", "scale-down", "<", "<=", ">", ">=", ":numeric-fluents"),
        "numeric fluents",
    ),
    "maximize": "metrics to maximize",
}


class PddlFile:
    """Raises `SheetError`, with places in the file."""

    def __init__(self, file: File, parse: Callable[[Any], Any]) -> None:
        self.name = file.name
        with in_file(file.name, ""):
            if len(file.data) > MOST_BYTES:
                fault = f"this file is past the limit of {MOST_BYTES:,} bytes"
                raise mistake(Place(), f"{fault}; use a smaller task")
            self.text = decode(file.data)
        self.lines = [re.sub(_COMMENT, "", line).lower() for line in self.text.splitlines()]
        with self.reading():
            self._check_words()
            self._check_brackets()
            self.parsed = self._parsed(parse)

    @contextmanager
    def reading(self) -> Iterator[None]:
        with in_file(self.name, self.text):
            yield

    def _words(self) -> Iterator[tuple[str, Place]]:
        for number, line in enumerate(self.lines, 1):
            for found in re.finditer(_WORD, line):
                yield found[0], Place(number, found.start() + 1)

    def wrong(self, word: str, message: str, after: str = "") -> SheetError:
        """At the first use of a word, or the first that follows the word `after`."""
        words = self._words()
        start = (
            next((place for each, place in words if each == after), Place()) if after else Place()
        )
        return mistake(next((place for each, place in words if each == word), start), message)

    def lacked(self, word: str, feature: str, after: str = "") -> SheetError:
        fault = f"{feature} are not supported, as at this {quote(word)}"
        return self.wrong(word, f"{fault}; write the task without them", after)

    def _check_words(self) -> None:
        for word, _ in self._words():
            if word in _LACKED:
                raise self.lacked(word, _LACKED[word])

    def _check_brackets(self) -> None:
        """plado stops where `define` is closed, and would drop the rest in silence."""
        depth, is_closed = 0, False
        for number, line in enumerate(self.lines, 1):
            steps = ((sign == "(") - (sign == ")") for sign in line)
            for column, (sign, after) in enumerate(zip(line, accumulate(steps), strict=True), 1):
                if is_closed and not sign.isspace():
                    fault = "this follows the end of `define`"
                    remedy = "remove it, or a `)` too many above"
                    raise mistake(Place(number, column), f"{fault}; {remedy}")
                if depth + after > _DEEPEST:
                    fault = f"this is nested past the limit of {_DEEPEST} levels"
                    raise mistake(Place(number, column), f"{fault}; flatten it")
                is_closed = is_closed or (sign == ")" and depth + after <= 0)
            depth += line.count("(") - line.count(")")

    def _parsed(self, parse: Callable[[Any], Any]) -> Any:
        read: list[Any] = []

        def tokens() -> Iterator[Any]:
            for token in tokenize("\n".join(self.lines)):
                read.append(token)
                yield token

        try:
            return parse(LookaheadStreamer(tokens()))
        except (ValueError, StopIteration) as error:
            line = read[-1].lno if read else 1
            raise self._not_understood(str(error), line) from None

    def _not_understood(self, message: str, line: int) -> SheetError:
        """plado's message, without the insides of its tokens."""
        word = ""
        if found := re.search(_TOKEN_IN_A_MESSAGE, message):
            word, line = found[1] or found[3], int(found[2] or found[4])
            hint = "".join(re.findall(r"Expected .*", message)).rstrip(".").lower()
            message = f"{quote(word)} is not understood here{f' ({hint})' if hint else ''}"
        else:
            message = message[:1].lower() + message[1:].rstrip(". ") or "it ends too soon"
        remedy = "check the PDDL, and that several atoms stand in `(and …)`"
        if word in ("domain", "problem"):
            remedy = "see that the sheet has `domain` and `problem` the right way round"
        elif sum(each.count("(") - each.count(")") for each in self.lines) > 0:
            remedy = "add the `)` that is missing before it"
        column = "".join(self.lines[line - 1 : line]).rfind(word) if word else 0
        return mistake(Place(line, max(column, 0) + 1), f"{message}; {remedy}")

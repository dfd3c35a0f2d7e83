"""The blocks of a BIF file. As pgmpy writes it, a name may hold spaces and brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from generator.core.errors import Place, SheetError, mistake
from generator.core.records import NamedTuple
from generator.core.words import count, quote
from generator.reading.nodes import Scalar
from generator.topics.probability.kinds.net_checks import MOST_VALUES

_TOKEN = re.compile(
    r"""(?P<skipped>\s+|//[^\n]*|/\*.*?\*/)
      | (?P<unclosed>/\*)
      | "(?P<quoted>[^"\n]*)"
      | (?P<sign>[][{}();|,])
      | (?P<word>(?:://|(?!/[/*])[^][{}();|,\s])+)""",
    re.VERBOSE | re.DOTALL,
)
_OPENING, _CLOSING = ("(", "["), (")", "]")
_ENDS = ("", "{", "}", ";")  # no name runs past one of these
_SIGNS = (*_OPENING, *_CLOSING, *_ENDS, "|", ",")


class BifLine(NamedTuple):
    """The numbers after `table`, `default` or the parents' values in brackets."""

    start: Scalar
    setting: list[Scalar]
    numbers: list[Scalar]


class BifTable(NamedTuple):
    """A `probability` block."""

    child: Scalar
    parents: list[Scalar]
    lines: list[BifLine]


def _tokens(text: str) -> Iterator[Scalar]:
    """The last token is empty."""
    line, line_start = 1, 0
    for match in _TOKEN.finditer(text):
        place = Place(line, match.start() - line_start + 1)
        if match.lastgroup == "unclosed":
            raise mistake(place, "this comment never ends; close it with `*/`")
        if match.lastgroup == "quoted":
            yield Scalar(place, match["quoted"], '"')
        elif match.lastgroup != "skipped":
            yield Scalar(place, match[0])
        elif "\n" in match[0]:
            line += match[0].count("\n")
            line_start = match.start() + match[0].rindex("\n") + 1
    yield Scalar(Place(text.rstrip().count("\n") + 1), "")


def _is(token: Scalar, *texts: str) -> bool:
    return not token.style and token.text.lower() in texts


def _joined(tokens: Sequence[Scalar]) -> Scalar:
    """One name, with a space wherever its tokens stand apart."""
    texts = [tokens[0].text]
    for before, token in pairwise(tokens):
        end = before.place._replace(column=before.place.column + len(before.text))
        texts.append(token.text if token.place == end else f" {token.text}")
    return tokens[0]._replace(text="".join(texts))


def _runs(tokens: Sequence[Scalar]) -> list[list[Scalar]]:
    """The tokens between those commas that are in no bracket."""
    runs: list[list[Scalar]] = [[]]
    depth = 0
    for token in tokens:
        depth += _is(token, *_OPENING) - _is(token, *_CLOSING)
        if depth <= 0 and _is(token, ","):
            runs.append([])
        else:
            runs[-1].append(token)
    return [run for run in runs if run]


def _words(tokens: Sequence[Scalar]) -> list[Scalar]:
    return [token for token in tokens if not _is(token, ",")]


def _names(tokens: Sequence[Scalar], wanted: int) -> list[Scalar]:
    """Commas part them, unless it takes spaces too to make so many."""
    phrases, words = [*map(_joined, _runs(tokens))], _words(tokens)
    are_plain = not any(_is(word, *_SIGNS) for word in words)
    by_spaces = len(phrases) != wanted and (len(words) == wanted or len(phrases) == 1)
    return words if are_plain and by_spaces else phrases


class BifParser:
    def __init__(self, text: str) -> None:
        self.tokens = _tokens(text)
        self.next = next(self.tokens)
        self.variables: list[tuple[Scalar, list[Scalar]]] = []
        self.declared: set[str] = set()
        self.tables: list[BifTable] = []

    def take(self) -> Scalar:
        taken, self.next = self.next, next(self.tokens, self.next)
        return taken

    def is_at(self, *texts: str) -> bool:
        return _is(self.next, *texts)

    def expect(self, *texts: str) -> Scalar:
        if not self.is_at(*texts):
            raise self.unexpected(" or ".join(map(quote, texts)))
        return self.take()

    def unexpected(self, wanted: str) -> SheetError:
        found = "the file ends" if self.is_at("") else f"{quote(self.next.text)} is not BIF"
        return mistake(self.next.place, f"{found} here; write {wanted}")

    def name(self) -> Scalar:
        if self.is_at(*_SIGNS):
            raise self.unexpected("a name")
        return self.take()

    def until(self, end: str) -> list[Scalar]:
        """The tokens before a brace or a semicolon, which is taken too."""
        tokens = []
        while not self.is_at(*_ENDS):
            tokens.append(self.take())
        self.expect(end)
        return tokens

    def bracketed(self) -> list[Scalar]:
        """The tokens after a `(`, up to the `)` that closes it."""
        tokens = []
        depth = 0
        while not (self.is_at(*_ENDS) or (depth <= 0 and self.is_at(")"))):
            depth += self.is_at(*_OPENING) - self.is_at(*_CLOSING)
            tokens.append(self.take())
        self.expect(")")
        return tokens

    def numbers(self) -> list[Scalar]:
        tokens = []
        while self.is_at(",") or not self.is_at(*_SIGNS):
            tokens.append(self.take())
        self.expect(";")
        return _words(tokens)

    def skip_properties(self) -> None:
        while self.is_at("property"):
            while not self.is_at("", ";"):
                self.take()
            self.expect(";")

    def read_blocks(self) -> None:
        while not (self.variables and self.is_at("")):
            block = self.expect("network", "variable", "probability").text.lower()
            if block == "network":
                self.until("{")
            elif block == "variable":
                self.read_variable()
            else:
                self.read_table()
            self.skip_properties()
            self.expect("}")

    def read_variable(self) -> None:
        name = _joined([self.name(), *self.until("{")])
        self.skip_properties()
        for word in ("type", "discrete", "["):
            self.expect(word)
        size = self.name()
        self.expect("]")
        self.expect("{")
        values = _names(
            self.until("}"), int(size.text) if re.fullmatch("[0-9]{1,3}", size.text) else 0
        )
        self.expect(";")
        if not 2 <= len(values) <= MOST_VALUES:
            fault = f"{quote(name.text)} has {count(len(values), 'value')}"
            raise mistake(size.place, f"{fault}; list from 2 to the limit of {MOST_VALUES}")
        if size.text != str(len(values)):
            fault = f"{quote(name.text)} lists {len(values)} values"
            raise mistake(size.place, f"{fault}; write that number here")
        self.variables.append((name, values))
        self.declared.add(name.text)

    def read_table(self) -> None:
        self.expect("(")
        heading = [self.name(), *self.bracketed()]
        parted = [token._replace(text=",") if _is(token, "|") else token for token in heading]
        child, *parents = (name for each in _runs(parted) for name in self.variables_in(each))
        table = BifTable(child, parents, [])
        self.expect("{")
        self.skip_properties()
        while not self.is_at("}"):
            start = self.expect("table", "default", "(", "}")
            setting = _names(self.bracketed(), len(parents)) if start.text == "(" else []
            table.lines.append(BifLine(start, setting, self.numbers()))
            self.skip_properties()
        self.tables.append(table)

    def variables_in(self, run: list[Scalar]) -> list[Scalar]:
        """`Lung Cancer` is one, if a block has declared it."""
        whole = _joined(run)
        return [whole] if whole.text in self.declared else run

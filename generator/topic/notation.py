"""Finding names in an answer, whatever stands between them: arrows, dashes, commas, spaces, or nothing at all."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from generator.core.errors import AnswersheetError
from generator.core.numbers import MINUSES, parse_number
from generator.core.words import quote
from generator.reading.source import Items, Node, Scalar

FILLER = (
    "and",
    "then",
    "to",
    "via",
    "the",
    "is",
    "are",
    "only",
    "path",
    "order",
    "node",
    "nodes",
    "state",
    "states",
)
NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?"
_REMARKS = (
    "because",
    "since",
    "as",
    "with",
    "of",
    "which",
    "so",
    "cost",
    "costing",
    "total",
    "may",
    "circled",
    "marked",
)
_ATOM = re.compile(r"\w+(?:\.\w+)*|\S")
_ASIDE = re.compile(r"(?:(?<=[\w}\]]) ?|(?<=\)) (?=\([^()]*[^\W\d]{3}))\(([^()]*)\)")
_DEEPEST = 8
_LONGEST_RUN = 5000


class Unreadable(AnswersheetError):
    """An answer that is in no form that we know, and so is neither right nor wrong. The message may say why."""


class Token(NamedTuple):
    """`meaning` is the typed word itself if that is not `known`. `gap` is the punctuation before it."""

    meaning: str
    known: bool
    gap: str


def as_text(node: Node, depth: int = 0) -> str:
    """An answer as one text, much as it was typed."""
    if isinstance(node, Scalar):
        return node.text.strip()
    if depth > _DEEPEST:
        raise Unreadable("its brackets are nested too deeply")
    if isinstance(node, Items):
        return "[" + ", ".join(as_text(item, depth + 1) for item in node.items) + "]"
    return (
        "{"
        + ", ".join(f"{key.text}: {as_text(value, depth + 1)}" for key, value in node.entries())
        + "}"
    )


def without_opening(text: str) -> str:
    """A text without a lead such as "The path is" or "A* expands 5 nodes:"."""
    return re.sub(
        r"(?i)^(?:(?:the )?\w+ is |[^:]{0,80}\b(?:takes|expands|makes|joins|prunes|there is|there are) [^:]{0,80}: )",
        "",
        text,
    )


def without_asides(text: str, belongs: Callable[[str], bool] = lambda aside: False) -> str:
    """A text without remarks in brackets, such as `(goal)`. Those that `belong` to the answer stay."""

    def replacement(match: re.Match[str]) -> str:
        if re.match(r"(?i)\s*(?:or|not)\b", match[1]):
            raise Unreadable("it gives more than one answer")
        return match[0] if belongs(match[1]) else " "

    return _ASIDE.sub(replacement, text)


def without_remark(text: str) -> str:
    """A text without its opening, its asides in words, or the explanation that follows it."""
    text = without_asides(without_opening(text), lambda aside: not re.search(r"[^\W\d]{3}", aside))
    explanation = (
        rf"(?i)[\s,(]+(?:{'|'.join(_REMARKS)})\b|(?:\.| [-–—])\s+(?!or )[^\W\d]+\*? [a-z]{{2}}"
    )
    return re.split(explanation, text, maxsplit=1)[0].rstrip(". ")


def without_numbering(text: str, signs: str = ".):") -> str:
    """`1. S 2. A` with a line end in place of each number."""
    numbering = re.compile(rf"(?im)(?:^|(?<=[\s,;]))(?:step )?(\d+)[{signs}]\s+|^(\d+)  +")
    marks = list(numbering.finditer(text))
    numbers = [int((mark[1] or mark[2])[:9]) for mark in marks]
    if (
        len(marks) < 2
        or marks[0].start()
        or numbers not in (list(range(len(marks))), list(range(1, len(marks) + 1)))
    ):
        return text
    return numbering.sub("\n", text).strip()


def in_groups(items: Sequence[str], size: int) -> list[Sequence[str]]:
    if not items or len(items) % size:
        raise Unreadable
    return [items[start : start + size] for start in range(0, len(items), size)]


def tuples_in(text: str, size: int) -> list[list[str]]:
    """The states that are typed as so many numbers each, such as `(1, 2) → (1, 3)`, in their plainest spelling."""
    text = re.sub(
        r"(?<=[\d)\]]) ?-+ (?=[\d(\[-])|(?<=[\d)\]])-|-+>",
        " ; ",
        without_remark(text).translate(MINUSES),
    )
    text = re.sub(r"(?i)\b(?:and|then|to|or)\b|\w+ ?=(?!>)", " ", text)
    groups = re.findall(r"[(\[]([^()\[\];]*)[)\]]", text) if size > 1 else []
    numbers = [parse_number(number) for number in re.findall(NUMBER, text)]
    if (
        re.search(r"[^\W\d]", text)
        or None in numbers
        or any(len(re.findall(NUMBER, g)) % size for g in groups)
    ):
        raise Unreadable
    return [list(group) for group in in_groups([str(number) for number in numbers], size)]


def _atoms(text: str) -> tuple[str, ...]:
    return tuple(_ATOM.findall(text.translate(MINUSES)))


def _begins_explanation(atoms: Sequence[str], gap: str) -> bool:
    """Whether a word that is no name, with the one after it, starts an explanation."""
    is_sentence = (
        len(atoms[0]) > 1
        and atoms[0].lower() not in ("or", "not")
        and (atoms[-1].islower() or atoms[-1] == "*")
    )
    return atoms[0].lower() in _REMARKS or (
        is_sentence and len(atoms) > 1 and gap.lower() in (".", ".the", "-", "—")
    )


class Vocabulary:
    """Phrases and what they mean. Another case will do for a phrase, unless that could mean two things."""

    def __init__(
        self, meanings: Iterable[tuple[str, str]], filler: Collection[str] = FILLER
    ) -> None:
        """Of two meanings for one phrase, the first holds."""
        self.filler = filler
        self.exact: dict[tuple[str, ...], str] = {}
        self.caseless: dict[tuple[str, ...], str | None] = {}
        for phrase, meaning in meanings:
            atoms = _atoms(phrase)
            if atoms and atoms not in self.exact:
                self.exact[atoms] = meaning
                folded = tuple(atom.casefold() for atom in atoms)
                self.caseless[folded] = (
                    meaning if self.caseless.get(folded, meaning) == meaning else None
                )
        self.lengths = sorted({len(atoms) for atoms in self.exact}, reverse=True)
        self.only_letters = all(len(atoms) == 1 and len(atoms[0]) == 1 for atoms in self.exact)
        self.has_brackets = any("(" in atoms[1:] for atoms in self.exact)
        self.has_numbers = any(atom[0].isdigit() for atoms in self.exact for atom in atoms)
        self.has_plain_words = any(
            len(atom) > 1 and atom.islower() for atoms in self.exact for atom in atoms
        )

    @classmethod
    def of(cls, names: Iterable[str], filler: Collection[str] = FILLER) -> Vocabulary:
        return cls(((name, name) for name in names), filler)

    def look_up(self, atoms: Sequence[str]) -> str | None:
        found = self.exact.get(tuple(atoms)) or self.caseless.get(
            tuple(atom.casefold() for atom in atoms)
        )
        number = (
            parse_number(atoms[0])
            if found is None and len(atoms) == 1 and "." in atoms[0]
            else None
        )
        return (
            found
            if number is None or atoms[0].count(".") > 1
            else self.exact.get(_atoms(str(number)))
        )

    def spelling(self, text: str) -> str:
        """What one name means. An unknown one stays as it is."""
        return self.look_up(_atoms(text) or ("",)) or text

    def read(self, text: str) -> list[str]:
        return [token.meaning for token in self.tokens(text)]

    def tokens(self, text: str) -> list[Token]:
        """The phrases in a text. A word that only looks like a name is kept too, and makes the answer wrong."""
        if self.look_up(_atoms(text) or ("",)) is None and not self.has_brackets:
            text = without_asides(without_opening(text), self.names_in)
        matches = list(_ATOM.finditer(text.translate(MINUSES)))
        atoms = [match[0] for match in matches]
        found: list[Token] = []
        at, gap = 0, ""
        while at < len(atoms):
            atom, is_word = atoms[at], bool(re.match(r"\w", atoms[at]))
            is_dash = (
                not is_word
                and bool(found)
                and not gap
                and matches[at - 1].end() == matches[at].start()
            )
            size, meaning = (0, "") if is_dash else self.longest_at(atoms, at)
            if size:
                found.append(Token(meaning, True, gap))
            elif not is_word or atom.lower() in self.filler:
                at, gap = at + 1, gap + atom
                continue
            elif found and _begins_explanation(atoms[at : at + 2], gap):
                break
            else:
                found += self.run_of_names(atom, gap)
            at, gap = at + max(size, 1), ""
        self.refuse_prose(found)
        return found

    def names_in(self, aside: str) -> bool:
        """Whether the words in brackets are names of ours, and not a remark."""
        atoms = _atoms(aside)
        if self.look_up(("(", *atoms, ")")) is not None:
            return True
        words = [atom for atom in atoms if atom[0].isalpha() and atom.lower() not in self.filler]
        return bool(words) and all(self.look_up([word]) is not None for word in words)

    def longest_at(self, atoms: Sequence[str], at: int) -> tuple[int, str]:
        for size in self.lengths:
            if (
                at + size <= len(atoms)
                and (meaning := self.look_up(atoms[at : at + size])) is not None
            ):
                return size, meaning
        return 0, ""

    def run_of_names(self, word: str, gap: str) -> list[Token]:
        """`SACG` or `Q1Q2` as several names, if it can be nothing else."""
        pieces = re.findall(r"[^\W\d]\d*|\d" if len(word) <= _LONGEST_RUN else "^$", word)
        meanings = [self.look_up([piece]) for piece in pieces]
        is_code = word.isupper() and self.only_letters and any(meanings)
        if len(pieces) < 2 or not (all(meanings) or is_code) or (word[0].isdigit() and "." in word):
            return [Token(word, False, gap)]
        gaps = [gap, *[""] * (len(pieces) - 1)]
        return [
            Token(m or piece, bool(m), g)
            for m, piece, g in zip(meanings, pieces, gaps, strict=True)
        ]

    def refuse_prose(self, found: Sequence[Token]) -> None:
        any_known = any(token.known for token in found)
        for word in (token.meaning for token in found if not token.known):
            is_prose = word.isalpha() and len(word) > 1 and not word.isupper()
            is_out_of_place = (
                not any_known
                or word in ("or", "not")
                or (word.islower() and not self.has_plain_words)
            )
            if (is_prose and is_out_of_place) or (word.isdigit() and not self.has_numbers):
                raise Unreadable(f"{quote(word)} means nothing here")
        if not found:
            raise Unreadable

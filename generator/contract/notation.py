"""Finding names in an answer, whatever stands between them: arrows, commas, spaces or nothing.

An *atom* is a word or a single sign. A *phrase* is a run of atoms that means something, such as
the name of a state. An *aside* is a remark in brackets.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Sequence

from generator.core.errors import AnswersheetError
from generator.core.numbers import MINUSES, parse_number
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.nodes import Items, Node, Scalar

# Words that may stand between names, and mean nothing.
FILLER = (
    "and", "then", "to", "via", "the", "is", "are", "only",
    "path", "order", "node", "nodes", "state", "states",
)  # fmt: skip
# Words that start an explanation after an answer.
_REMARKS = (
    "because", "since", "as", "with", "of", "which", "so",
    "cost", "costing", "total", "may", "circled", "marked",
)  # fmt: skip
# Words that make several answers out of one.
_HEDGES = ("or", "not")

# The patterns are compiled on first use, since every build imports this but only marking uses it.
NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?"
_LETTER = r"[^\W\d]"
_WORD = rf"{_LETTER}{{3}}"  # three letters in a row are more likely a word than a name
_ATOM = r"\w+(?:\.\w+)*|\S"
_SHORT_NAME = rf"{_LETTER}\d*|\d"  # S, Q1 or 7

_SUBJECT_IS = r"(?:the )?\w+ is "
_REPORTING_VERB = "takes|expands|makes|joins|prunes|there is|there are"
_LEAD_TO_COLON = rf"[^:]{{0,80}}\b(?:{_REPORTING_VERB}) [^:]{{0,80}}: "
# `A*:`, `BFS gives` or `My answer:`, whose letters are no names.
_ALGORITHM = r"(?:(?:id)?a ?\*|(?-i:[BD]FS|UCS|IDS|DLS|GBFS))"
_SOURCE = (
    rf"(?:(?:using|with|by) )?{_ALGORITHM}(?: search)?(?: path| order)?(?: ?[:,]| gives| finds)"
)
_ANSWER_IS = r"(?:(?:my|the|final) )*answer(?::| is| =)"
_OPENING = rf"(?i)^(?:{_ANSWER_IS} |{_SUBJECT_IS}|{_LEAD_TO_COLON}|{_SOURCE} |a (?=path\b))"

# `G (goal)` and `(1, 2) (goal)` have an aside, but `(1, 2) (1, 3)` has none.
_AFTER_NAME = r"(?<=[\w}\]]) ?"
_WORDS_AFTER_TUPLE = rf"(?<=\)) (?=\([^()]*{_WORD})"
_ASIDE = rf"(?:{_AFTER_NAME}|{_WORDS_AFTER_TUPLE})\((?P<inside>[^()]*)\)"
_HEDGE = rf"(?i)\s*(?:{'|'.join(_HEDGES)})\b"

_REASON = r"(?is)[,;]?\s\(?(?:because|since)\b.*"
_REMARK = rf"[\s,(]+(?:{'|'.join(_REMARKS)})\b"
_NEW_SENTENCE = rf"(?:\.| [-–—])\s+(?!or ){_LETTER}+\*? [a-z]{{2}}"  # `. It is` or ` - A* finds`
_EXPLANATION = rf"(?i){_REMARK}|{_NEW_SENTENCE}"

# The dashes of `(1, 2) - (1, 3)`, `(1, 2)-(1, 3)` and `->`, none of which is a minus.
_DASH_BETWEEN_STATES = r"(?<=[\d)\]]) ?-+ (?=[\d(\[-])|(?<=[\d)\]])-|-+>"
_JOINER_OR_LABEL = r"(?i)\b(?:and|then|to|or)\b|\w+ ?=(?!>)"  # `then` or `x =`
_IN_BRACKETS = r"[(\[]([^()\[\];]*)[)\]]"

_DEEPEST = 8
_LONGEST_RUN = 5000  # characters of names that are run together
_MOST_STEP_DIGITS = 9


class Unreadable(AnswersheetError):
    """An answer in no form that we know, and so neither right nor wrong. A message may say why."""


class Token(NamedTuple):
    """A phrase found in an answer, or a word that only looks like one.

    `meaning` is the typed word itself if that is not `known`. `gap` has the punctuation and the
    filler before it.
    """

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
        items = [as_text(item, depth + 1) for item in node.items]
        return "[" + ", ".join(items) + "]"
    entries = [f"{key.text}: {as_text(value, depth + 1)}" for key, value in node.entries()]
    return "{" + ", ".join(entries) + "}"


def _without_opening(text: str) -> str:
    """A text without a lead such as "The path is" or "A* expands 5 nodes:"."""
    return re.sub(_OPENING, "", text)


def _without_asides(text: str, belongs: Callable[[str], bool]) -> str:
    """Brackets stay only if what is inside them `belongs` to the answer."""

    def replacement(aside: re.Match[str]) -> str:
        if re.match(_HEDGE, aside["inside"]):
            raise Unreadable("it gives more than one answer")
        return aside[0] if belongs(aside["inside"]) else " "

    return re.sub(_ASIDE, replacement, text)


def without_remark(text: str) -> str:
    """A text without its opening, its asides in words, or the explanation that follows it."""
    text = _without_asides(_without_opening(text), lambda inside: not re.search(_WORD, inside))
    return re.split(_EXPLANATION, text, maxsplit=1)[0].rstrip(". ")


def without_reason(text: str) -> str:
    """A text up to its `because`."""
    return re.sub(_REASON, "", text)


def without_numbering(text: str, signs: str = ".):") -> str:
    """`1. S 2. A` with a line end in place of each number. One of `signs` follows each number."""
    with_sign = rf"(?:^|(?<=[\s,;]))(?:step )?(\d+)[{signs}]\s+"
    in_own_column = r"^(\d+)  +"
    numbering = re.compile(f"{with_sign}|{in_own_column}", re.IGNORECASE | re.MULTILINE)
    typed = [match[1] or match[2] for match in numbering.finditer(text)]
    numbers = [int(digits[:_MOST_STEP_DIGITS]) for digits in typed]
    if numbering.match(text) and _count_steps(numbers):
        return numbering.sub("\n", text).strip()
    return text


def _count_steps(numbers: list[int]) -> bool:
    """Whether several numbers go up one by one from 0 or 1."""
    if len(numbers) < 2 or numbers[0] not in (0, 1):
        return False
    return numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def in_groups(items: Sequence[str], size: int) -> list[Sequence[str]]:
    """Raises `Unreadable` unless the items make one or more full groups."""
    if not items or len(items) % size:
        raise Unreadable
    return [items[start : start + size] for start in range(0, len(items), size)]


def tuples_in(text: str, size: int) -> list[list[str]]:
    """The states in a text such as `(1, 2) → (1, 3)`, each as `size` numbers in plain spelling."""
    text = without_remark(text).translate(MINUSES)
    text = re.sub(_DASH_BETWEEN_STATES, " ; ", text)
    text = re.sub(_JOINER_OR_LABEL, " ", text)
    numbers = [parse_number(number) for number in re.findall(NUMBER, text)]
    if re.search(_LETTER, text) or None in numbers:
        raise Unreadable
    for inside in re.findall(_IN_BRACKETS, text):
        if len(re.findall(NUMBER, inside)) % size:
            raise Unreadable
    return [list(group) for group in in_groups([str(number) for number in numbers], size)]


def _atoms(text: str) -> tuple[str, ...]:
    return tuple(re.findall(_ATOM, text.translate(MINUSES)))


def _caseless(atoms: Sequence[str]) -> tuple[str, ...]:
    return tuple(atom.casefold() for atom in atoms)


def _shape(word: str) -> str:
    """The same for `Q1` and `s12`, and for `2` and `2.1.3`."""
    return re.sub(r"\d+(?:\.\d+)*", "0", re.sub(_LETTER, "a", word))


def _is_word(atom: str) -> bool:
    return bool(re.match(r"\w", atom))


def _begins_explanation(word: str, following: str, gap: str) -> bool:
    """Whether a word that is no name starts a remark or a new sentence, as in `G. It is`."""
    if word.lower() in _REMARKS:
        return True
    after_full_stop = gap.lower() in (".", ".the", "-", "—")
    opens_sentence = len(word) > 1 and word.lower() not in _HEDGES
    sentence_goes_on = following.islower() or following == "*"
    return after_full_stop and opens_sentence and sentence_goes_on


class _Phrase(NamedTuple):
    """A known phrase, which is `size` atoms long."""

    meaning: str
    size: int


class Vocabulary:
    """Phrases and what they mean. Another case will do, unless that could mean two things."""

    def __init__(
        self, meanings: Iterable[tuple[str, str]], filler: Collection[str] = FILLER
    ) -> None:
        """Of two meanings for one phrase, the first holds."""
        self.filler = filler
        self.exact: dict[tuple[str, ...], str] = {}
        self.caseless: dict[tuple[str, ...], str | None] = {}  # None where case matters
        for phrase, meaning in meanings:
            self._add(_atoms(phrase), meaning)
        self.sizes = sorted({len(atoms) for atoms in self.exact}, reverse=True)
        all_atoms = [atom for atoms in self.exact for atom in atoms]
        self.only_letters = all(len("".join(atoms)) == 1 for atoms in self.exact)
        self.has_brackets = any("(" in atoms[1:] for atoms in self.exact)  # as in `fill(A)`
        self.shapes = set(map(_shape, all_atoms))

    @classmethod
    def of(cls, names: Iterable[str], filler: Collection[str] = FILLER) -> Vocabulary:
        """Names that mean themselves."""
        return cls(((name, name) for name in names), filler)

    def _add(self, atoms: tuple[str, ...], meaning: str) -> None:
        if not atoms or atoms in self.exact:
            return
        self.exact[atoms] = meaning
        caseless = _caseless(atoms)
        if self.caseless.setdefault(caseless, meaning) != meaning:
            self.caseless[caseless] = None

    def look_up(self, atoms: Sequence[str]) -> str | None:
        """What a phrase means, if anything. `0.5` will do for `1/2`."""
        meaning = self.exact.get(tuple(atoms)) or self.caseless.get(_caseless(atoms))
        if meaning is None and len(atoms) == 1 and "." in atoms[0]:
            number = parse_number(atoms[0])
            if number is not None:
                return self.exact.get(_atoms(str(number)))
        return meaning

    def spelling(self, text: str) -> str:
        """What one name means. An unknown one stays as it is."""
        return self.look_up(_atoms(text)) or text

    def read(self, text: str) -> list[str]:
        """The meanings of the `tokens`."""
        return [token.meaning for token in self.tokens(text)]

    def tokens(self, text: str) -> list[Token]:
        """The phrases in a text. A word that only looks like a name stays, and makes it wrong."""
        if self.look_up(_atoms(text)) is None and not self.has_brackets:
            text = _without_asides(_without_opening(text), self._is_part_of_answer)
        found = self._scan(text)
        if not found:
            raise Unreadable
        self._refuse_prose(found)
        return found

    def _scan(self, text: str) -> list[Token]:
        """Take the longest phrase at each point, up to the end or to an explanation."""
        matches = list(re.finditer(_ATOM, text.translate(MINUSES)))
        atoms = [match[0] for match in matches]
        found: list[Token] = []
        index, gap = 0, ""
        while index < len(atoms):
            atom = atoms[index]
            touches_token = found and not gap and matches[index - 1].end() == matches[index].start()
            phrase = None
            if _is_word(atom) or not touches_token:  # the dash of `1-2` does not start `-2`
                phrase = self._longest_phrase(atoms, index)
            if phrase:
                found.append(Token(phrase.meaning, True, gap))
                index, gap = index + phrase.size, ""
            elif not _is_word(atom) or atom.lower() in self.filler:
                index, gap = index + 1, gap + atom
            else:
                following = atoms[index + 1] if index + 1 < len(atoms) else ""
                if found and _begins_explanation(atom, following, gap):
                    break
                found += self._run_of_names(atom, gap)
                index, gap = index + 1, ""
        return found

    def _is_part_of_answer(self, inside: str) -> bool:
        """Whether the words in brackets are names of ours, and not a remark."""
        atoms = _atoms(inside)
        if self.look_up(("(", *atoms, ")")) is not None:
            return True
        words = [atom for atom in atoms if atom[0].isalpha() and atom.lower() not in self.filler]
        return bool(words) and all(self.look_up([word]) is not None for word in words)

    def _longest_phrase(self, atoms: Sequence[str], start: int) -> _Phrase | None:
        for size in self.sizes:
            if start + size <= len(atoms):
                meaning = self.look_up(atoms[start : start + size])
                if meaning is not None:
                    return _Phrase(meaning, size)
        return None

    def _run_of_names(self, word: str, gap: str) -> list[Token]:
        """`SACG` or `Q1Q2` as several names, if it can be nothing else."""
        unknown_word = [Token(word, False, gap)]
        is_decimal = word[0].isdigit() and "." in word
        if is_decimal or len(word) > _LONGEST_RUN:
            return unknown_word
        names = re.findall(_SHORT_NAME, word)
        meanings = [self.look_up([name]) for name in names]
        is_mostly_known = 2 * meanings.count(None) < len(meanings)
        has_wrong_letters = self.only_letters and word.isupper() and is_mostly_known
        if len(names) < 2 or not (all(meanings) or has_wrong_letters):
            return unknown_word
        run = []
        for name, meaning in zip(names, meanings, strict=True):
            run.append(Token(meaning or name, bool(meaning), gap))
            gap = ""
        return run

    def _refuse_prose(self, found: Sequence[Token]) -> None:
        for token in found:
            if not token.known and not self._could_be_wrong_name(token):
                raise Unreadable(f"{quote(token.meaning)} means nothing here")

    def _could_be_wrong_name(self, token: Token) -> bool:
        """Whether an unknown word is built like our names, and is neither prose nor a quantity."""
        word = token.meaning
        is_ordinary_word = word.isalpha() and (len(word) > 1 or word == "I")
        return not is_ordinary_word and "=" not in token.gap and _shape(word) in self.shapes

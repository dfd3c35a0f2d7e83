"""Finding students by an id or a name, as people and spreadsheets write them."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from generator.classroom.platforms.facts import MOODLE_PARTICIPANT
from generator.classroom.rosters.columns import student_columns
from generator.spec.student import Student

Found = frozenset[int]  # students, by their positions in the class

# These have no accent to take off, and people type them as plain letters.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_ACCENTS = "[\u0300-\u036f]"
_BETWEEN_WORDS = r"[\s,.'’`_‐–-]+"
# `007`, or the `7` or `7.0` that a spreadsheet makes of it.
_WHOLE_NUMBER = r"0*(\d+)(?:[.,]0+)?"
_MOST_WORDS = 12  # of a name that is tried in other orders


class Directory:
    """Each look-up gives all who fit best, so that nothing is guessed between two."""

    def __init__(self, students: Iterable[Student] = ()) -> None:
        self.students: list[Student] = []
        self.indexes: dict[tuple[str, str], set[int]] = defaultdict(set)
        for student in students:
            self.add(student)

    def add(self, student: Student) -> None:
        ids = [student.id, *ids_in(student.columns)]
        keys = [("id", _id_key(student.id)), ("name", name_key(student.name))]
        keys += [("any id", _id_key(other)) for other in ids]
        keys += [("number", _number_key(other)) for other in ids]
        keys += [("participant", _participant_key(text)) for text in ids]
        keys += [("any order", order) for order in _orders(student.name)]
        for index, key in keys:
            if key:
                self.indexes[index, key].add(len(self.students))
        self.students.append(student)

    def with_exact_id(self, typed: str) -> Found:
        """By the id, or else by any login or address in the roster."""
        return self._in("id", _id_key(typed)) or self._in("any id", _id_key(typed))

    def with_id(self, typed: str) -> Found:
        """Failing that, without leading zeros, which spreadsheets drop."""
        return self.with_exact_id(typed) or self._in("number", _number_key(typed))

    def with_address(self, address: str) -> Found:
        """Failing that, those with no address whose login it starts with."""
        login, _, _ = address.partition("@")
        by_login = [each for each in self.with_exact_id(login) if not self.has_address(each)]
        return self.with_id(address) or frozenset(by_login)

    def has_address(self, position: int) -> bool:
        return bool(addresses_of(self.students[position]))

    def with_participant_number(self, number: str) -> Found:
        return self._in("participant", number)

    def with_exact_name(self, typed: str) -> Found:
        return self._in("name", name_key(typed))

    def with_name(self, typed: str) -> Found:
        return self.with_exact_name(typed) or self.with_name_in_any_order(typed)

    def with_name_in_any_order(self, typed: str) -> Found:
        return self._in("any order", name_key(typed))

    def _in(self, index: str, key: str) -> Found:
        return frozenset(self.indexes.get((index, key), ()))


def in_all(clues: Iterable[Found]) -> Found:
    """Those who fit every clue that anyone fits."""
    telling = sorted(filter(None, clues), key=len)
    return frozenset.intersection(*telling) if telling else frozenset()


def ids_in(columns: Sequence[tuple[str, str]]) -> list[str]:
    """Every id, login and email address in a row, given as headers and values."""
    header = [title for title, _ in columns]
    return student_columns(header).ids_in([value for _, value in columns])


def addresses_of(student: Student) -> list[str]:
    return [each for each in ids_in(student.columns) if "@" in each]


def participant_number(student: Student) -> str:
    """Moodle's, which holds for one assignment only. Empty if the student has none."""
    return next(filter(None, map(_participant_key, [student.id, *ids_in(student.columns)])), "")


def name_key(name: str) -> str:
    """The same for `José Núñez`, `jose  nunez` and `NUNEZ, Jose`."""
    return "".join(name_words(name))


def name_words(name: str) -> list[str]:
    """Without case and accents, and with the family name last."""
    last, _, first = name.partition(",")
    plain = unicodedata.normalize("NFKD", f"{first} {last}").casefold().translate(_PLAIN_LETTERS)
    return [word for word in re.split(_BETWEEN_WORDS, re.sub(_ACCENTS, "", plain)) if word]


def _orders(name: str) -> list[str]:
    """A name's keys with the family name first or last, wherever that may begin."""
    words = name_words(name)
    return ["".join(words[i:] + words[:i]) for i in range(min(len(words), _MOST_WORDS))]


def _id_key(typed: str) -> str:
    return "".join(typed.casefold().split()).lstrip("'#")


def _participant_key(typed: str) -> str:
    participant = re.fullmatch(MOODLE_PARTICIPANT, _id_key(typed))
    return participant[1] if participant else ""


def _number_key(typed: str) -> str:
    number = re.fullmatch(_WHOLE_NUMBER, _id_key(typed))
    return number[1] if number else ""

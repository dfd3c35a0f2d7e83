"""The columns of a spreadsheet, or the keys of an answers file, that say who a student is."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from generator.core.records import NamedTuple
from generator.core.words import fold
from generator.spec.student import Student

# In each, the earlier header is preferred. English comes first, then German, French, Spanish,
# Italian, Portuguese and Dutch, without accents.
_NAME = (
    "name", "fullname", "studentname", "studentsname", "studentfullname", "nameofstudent",
    "student", "firstandlastname", "firstnamelastname", "lastnamefirstname", "firstnamesurname",
    "lastfirst", "displayname", "sortablename", "names", "students", "author",
    "vollstandigername", "nachnamevorname", "namevorname", "vornamenachname",
    "nomcomplet", "nometprenom", "nomprenom", "prenomnom", "nom", "etudiant",
    "nombrecompleto", "nombreyapellidos", "apellidosynombre", "apellidosnombre", "nombre",
    "nombres", "estudiante", "alumno", "nomecompleto", "nomeecognome", "cognomeenome", "nome",
    "studente", "aluno", "volledigenaam", "naam",
)  # fmt: skip
_FIRST_NAME = (
    "firstname", "firstnames", "givenname", "givennames", "forename", "forenames",
    "studentfirstname", "first",
    "vorname", "vornamen", "prenom", "prenoms", "primeironome", "nomeproprio", "voornaam",
    "roepnaam",
)  # fmt: skip
_LAST_NAME = (
    "lastname", "surname", "familyname", "studentlastname", "last",
    "nachname", "familienname", "nomdefamille", "apellidos", "apellido", "primerapellido",
    "cognome", "sobrenome", "apelido", "ultimonome", "achternaam",
)  # fmt: skip
_BEFORE_LAST_NAME = ("tussenvoegsel", "tussenvoegsels", "voorvoegsel")
_AFTER_LAST_NAME = ("segundoapellido",)
_ID = (
    "studentid", "studentidnumber", "studentnumber", "studentno", "idnumber", "idno", "id",
    "sisuserid", "sisid", "sid", "uid", "matriculationnumber", "rollnumber", "rollno",
    "orgdefinedid", "userid", "netid", "sisloginid", "loginid", "username", "login", "identifier",
    "matrikelnummer", "matrikelnr", "matrnr", "idnummer", "benutzername", "anmeldename",
    "numeroetudiant", "numerodetudiant", "netudiant", "noetudiant", "numerodidentification",
    "matricule", "identifiant", "matricula", "numerodematricula", "numerodeid",
    "numerodeestudiante", "dni", "nia", "matricola", "numerodimatricola", "codiceidentificativo",
    "numerodealuno", "numerodeestudante", "numerodeidentificacao", "studentnummer",
    "studentennummer", "studentnr", "uin", "registrationnumber", "registrationno",
)  # fmt: skip
_EMAIL = (
    "email", "emailaddress", "studentemail", "mail",
    "emailadresse", "courriel", "adressedecourriel", "adresseemail", "correo", "correoelectronico",
    "direcciondecorreo", "indirizzoemail", "enderecodeemail", "emailadres",
)  # fmt: skip
_KNOWN = frozenset(
    (*_NAME, *_FIRST_NAME, *_LAST_NAME, *_BEFORE_LAST_NAME, *_AFTER_LAST_NAME, *_ID, *_EMAIL)
)

# `(required)`, `[Total Pts: 0]`, punctuation and accents.
_ASIDES = r"\([^()]*\)|\[[^\[\]]*\]|\W"
# How a web form asks.
_QUESTION = r"^(?:please)?(?:whatis|whats|enter|type|write)?your"
# `="007"`, by which some exports keep an id's zeros from Excel.
_TEXT_FORMULA = r'^="(.*)"$'
# `1234.0`, as a program that takes ids for numbers writes one.
_WHOLE_WITH_POINT = r"^(\d+)\.0$"


@lru_cache(maxsize=4096)
def header_word(header: str) -> str:
    """The same for `Name`, `name:` and `What is your name? (required)`."""
    text = unicodedata.normalize("NFD", fold(header)).replace("#", "number")
    return re.sub(_QUESTION, "", re.sub(_ASIDES, "", text))


def is_student_column(header: str) -> bool:
    """Whether this header is that of a name, an id or an email address."""
    return header_word(header) in _KNOWN


def fits_a_signature(header: Sequence[str], signatures: Sequence[Sequence[str]]) -> bool:
    """Whether a header has all the words of any one of these."""
    words = set(map(header_word, header))
    return any(words.issuperset(signature) for signature in signatures)


class StudentColumns(NamedTuple):
    """Where each fact about a student may be in a row, best first. A list is empty if nowhere."""

    header: tuple[str, ...]
    name: list[int]
    first_name: list[int]
    last_name: list[int]
    id: list[int]
    email: list[int]
    before_last_name: list[int]
    after_last_name: list[int]

    @property
    def found(self) -> bool:
        """Whether any column says who a row is about."""
        return any(map(is_student_column, self.header))

    def student(self, cells: Sequence[str]) -> Student:
        """A row's student. With neither name nor id, the email address is the id."""
        name = self.name_in(cells)
        ids = [re.sub(_WHOLE_WITH_POINT, r"\1", text) for text in _values(self.id, cells)]
        if not name and not ids:
            ids = _values(self.email, cells)
        return Student(name, ids[0] if ids else "", tuple(zip(self.header, cells, strict=True)))

    def name_in(self, cells: Sequence[str]) -> str:
        """`Name` beside `Surname` is the first name, and beside `First name` the last."""
        whole = _first_value(self.name, cells)
        first = _first_value(self.first_name, cells)
        pieces = self.before_last_name, self.last_name, self.after_last_name
        last = " ".join(filter(None, (_first_value(columns, cells) for columns in pieces)))
        if whole and last and not self.first_name and not _is_within(last, whole):
            return f"{whole} {last}"
        if whole and first and not self.last_name and not _is_within(first, whole):
            return " ".join(filter(None, [first, last, whole]))
        return whole or f"{first} {last}".strip()

    def ids_in(self, cells: Sequence[str]) -> list[str]:
        """Every id, login and email address in a row."""
        return _values(self.id + self.email, cells)


def student_columns(header: Sequence[str]) -> StudentColumns:
    """The columns that say who a row is about, under the headers that the usual programs write."""
    words = [header_word(title) for title in header]

    def under(known: Sequence[str]) -> list[int]:
        matching = [i for i, word in enumerate(words) if word in known]
        return sorted(matching, key=lambda i: known.index(words[i]))

    return StudentColumns(
        tuple(header),
        under(_NAME),
        under(_FIRST_NAME),
        under(_LAST_NAME),
        under(_ID),
        under(_EMAIL),
        under(_BEFORE_LAST_NAME),
        under(_AFTER_LAST_NAME),
    )


def _is_within(piece: str, name: str) -> bool:
    """`Martin` is not within `Martinez`. Chinese, Japanese and Korean names need have no spaces."""
    if unicodedata.east_asian_width(piece[0]) == "W":
        return fold(piece) in fold(name)
    return set(re.findall(r"\w+", piece.casefold())) <= set(re.findall(r"\w+", name.casefold()))


def _first_value(columns: list[int], cells: Sequence[str]) -> str:
    return next(iter(_values(columns, cells)), "")


def _values(columns: list[int], cells: Sequence[str]) -> list[str]:
    """What is in these columns, each on one line, without the blanks."""
    lines = (re.sub(_TEXT_FORMULA, r"\1", " ".join(cells[i].split())) for i in columns)
    return [line for line in lines if line]

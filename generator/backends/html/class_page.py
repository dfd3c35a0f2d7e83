"""One page for a whole class, on which each student finds their own variant.

It has no name, and no id but as a slow hash. That keeps the roster from a casual reader. It does
not lock a variant, and ids that are few enough to try one by one can still be found.
"""

from __future__ import annotations

import re
import unicodedata
import zlib
from base64 import b64encode
from collections.abc import Sequence
from hashlib import pbkdf2_hmac, sha256

from generator.backends.html.printer import fill
from generator.backends.html.render import shell
from generator.core.errors import BuildError
from generator.core.records import NamedTuple
from generator.core.words import listing, quote

_ROUNDS = 10_000
_HASH_BYTES = 16
_ASKED = {"id": "student id", "name": "full name", "variant": "variant number"}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


class PageMember(NamedTuple):
    """A student, and the markup of their worksheet, which has neither their name nor their id."""

    student_id: str
    student_name: str
    variant: int | None
    body: str


class _Login(NamedTuple):
    """What a member types. `kind` is a key of `_ASKED`. `key` is the same however it is typed."""

    kind: str
    key: str
    typed: str


def class_page(title: str, members: Sequence[PageMember]) -> str:
    """Raises `BuildError` if what a student types could not tell two members apart."""
    logins = [_login(member) for member in members]
    _refuse_clashes(logins)
    salt = _salt(members)
    hashes = [_hash(login, salt) for login in logins]
    positions: dict[str, int] = {}  # of each different body
    by_hash = {
        digits: positions.setdefault(body, len(positions))
        for digits, body in sorted(zip(hashes, (member.body for member in members), strict=True))
    }
    kinds = [kind for kind in _ASKED if any(login.kind == kind for login in logins)]
    roll = {
        "salt": salt,
        "rounds": _ROUNDS,
        "kinds": kinds,
        "members": by_hash,
        "bodies": [b64encode(zlib.compress(body.encode(), 9)).decode() for body in positions],
    }
    return shell(title, fill("class", title=title, asked=_asked(kinds), roll=roll), True)


def _asked(kinds: list[str]) -> str:
    first, *others = [_ASKED[kind] for kind in kinds] or [_ASKED["id"]]
    return f"{first} (or if you have none, your {listing(others, 'or')})" if others else first


def _login(member: PageMember) -> _Login:
    if key := _id_key(member.student_id):
        return _Login("id", key, member.student_id)
    if key := _name_key(member.student_name):
        return _Login("name", key, member.student_name)
    if member.variant is None:
        raise BuildError(
            "a sheet with no student and no variant number cannot be found on the class page; "
            "hand it out by itself"
        )
    return _Login("variant", str(member.variant), str(member.variant))


def _refuse_clashes(logins: list[_Login]) -> None:
    """All kinds are typed into one box, so an id can clash with a name too."""
    by_key: dict[str, _Login] = {}
    for login in logins:
        first = by_key.setdefault(login.key, login)
        if first is not login:
            one, other = (f"the {_ASKED[each.kind]} {quote(each.typed)}" for each in (first, login))
            raise BuildError(
                f"the class page cannot tell {one} from {other}; "
                "give each student an id of their own, and one sheet"
            )


def _salt(members: Sequence[PageMember]) -> str:
    """From the bodies, so that a build repeats, and in no order that tells of the roster."""
    digests = sorted(sha256(member.body.encode()).digest() for member in members)
    return sha256(b"".join(digests)).hexdigest()


def _hash(login: _Login, salt: str) -> str:
    secret = f"{login.kind}:{login.key}".encode()
    return pbkdf2_hmac("sha256", secret, salt.encode(), _ROUNDS, _HASH_BYTES).hex()


# These follow the rosters' rules, in steps that templates/html/students.js can repeat exactly.


def _id_key(typed: str) -> str:
    key = _without_case("".join(unicodedata.normalize("NFKC", typed).split())).lstrip("'#")
    number = re.fullmatch(r"0*([0-9]+)(?:[.,]0+)?", key)
    return number[1] if number else key


def _name_key(typed: str) -> str:
    last, _, first = typed.partition(",")
    plain = re.sub(r"[\u0300-\u036f\s,.'’`_‐–-]", "", unicodedata.normalize("NFKD", first + last))
    return _without_case(plain).translate(_PLAIN_LETTERS)


def _without_case(text: str) -> str:
    return text.upper().lower()

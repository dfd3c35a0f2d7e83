"""Building sentences, and matching the words that people type.

A sentence is plain Unicode. Its only markup is `strong`, whose two control characters no sheet can contain.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

BOLD, END_BOLD = "\x02", "\x03"

COLORS = (
    *("red", "green", "blue", "yellow", "purple", "orange", "pink", "brown"),
    *("cyan", "magenta", "teal", "gold", "violet", "gray", "black", "white"),
)

NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
)
_ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_UPRIGHT = str.maketrans({BOLD: "", END_BOLD: "", "𝑓": "f", "𝑔": "g", "ℎ": "h", "𝑛": "n"})


def strong(text: object) -> str:
    return f"{BOLD}{text}{END_BOLD}"


def plain(text: str) -> str:
    """A sentence as a terminal or a .dot file shows it."""
    return text.translate(_UPRIGHT)


def count(n: int, noun: str, plural: str = "") -> str:
    return f"{n:,} {noun if n == 1 else plural or noun + 's'}"


def agree(n: int, one: str, many: str) -> str:
    return one if n == 1 else many


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{series(words[:-1], words)} {conjunction} {words[-1]}"


def series(items: Sequence[str], among: Sequence[str] = ()) -> str:
    """`a, b, c`, with semicolons where the items hold commas."""
    bare = (re.sub(r"\(.*?\)|,\d{3}\b", "", item) for item in among or items)
    return ("; " if any("," in item for item in bare) else ", ").join(items)


def some(items: Sequence[str], most: int = 12) -> str:
    """A listing that stays short."""
    return listing(
        items if len(items) <= most else [*items[: most - 2], f"{len(items) - most + 2:,} more"]
    )


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ordinal(n: int) -> str:
    if 1 <= n <= len(_ORDINALS):
        return _ORDINALS[n - 1]
    return (
        f"{n}{'th' if n % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(n % 10, 'th')}"
    )


def power(base: int, exponent: int) -> str:
    return f"{base}{str(exponent).translate(_RAISED) if exponent != 1 else ''}"


def natural(name: str) -> tuple[list[int | str], str]:
    """A sort key that ignores case and puts 2 before 10."""
    return [
        int(run) if i % 2 else run for i, run in enumerate(re.split(r"([0-9]+)", name.casefold()))
    ], name


def fold(word: str) -> str:
    """The form in which keys and vocabulary are compared."""
    return (
        re.sub(r"[-_\s‐‑–—−]", "", unicodedata.normalize("NFKC", word).casefold())
        .replace("colour", "color")
        .replace("grey", "gray")
    )


def quote(text: str) -> str:
    return f"`{text if len(text) <= 50 else text[:47] + '...'}`"


def suggest(typed: str, known: Iterable[str]) -> str:
    """The remedy for an unknown word."""
    from difflib import get_close_matches  # only a mistake needs it

    names = list(known)[:200]
    by_fold = {fold(name): name for name in names}
    if close := get_close_matches(fold(typed)[:60], by_fold, n=1):
        return f"did you mean `{by_fold[close[0]]}`?"
    return (
        "use " + listing([*map(quote, names[:20]), *["another"][: len(names) > 20]], "or")
        if names
        else "remove it"
    )


def quotes(text: str, items: Sequence[str]) -> bool:
    """Whether a text has these items in this order, with only punctuation, "and" or "then" between them."""
    gap = r"[\W_]*(?:(?:and|or|then)\W+){0,2}"
    pattern = gap.join(re.escape(item) for item in items[:60])
    return bool(items and re.search(rf"(?<![^\W_]){pattern}(?![^\W_])", text, re.IGNORECASE))

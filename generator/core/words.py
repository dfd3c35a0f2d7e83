"""Building sentences, and matching the words that people type.

A sentence is plain Unicode. Its only markup is that of the styles, such as `strong` and `struck`,
whose control characters no sheet can contain.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from generator.core.records import NamedTuple

BOLD, END_BOLD = "\x02", "\x03"
STRUCK, END_STRUCK = "\x06", "\x07"
ITALIC, END_ITALIC = "\x0e", "\x0f"
CODE, END_CODE = "\x10", "\x11"

Style = Literal["bold", "italic", "code", "struck"]
_MARKS: dict[Style, tuple[str, str]] = {
    "bold": (BOLD, END_BOLD),
    "italic": (ITALIC, END_ITALIC),
    "code": (CODE, END_CODE),
    "struck": (STRUCK, END_STRUCK),
}
_OPENED = {opening: style for style, (opening, _) in _MARKS.items()}
_CLOSED = {closing: style for style, (_, closing) in _MARKS.items()}
_MARK = re.compile(f"([{''.join([*_OPENED, *_CLOSED])}])")

COLORS = (
    "red", "green", "blue", "yellow", "purple", "orange", "pink", "brown",
    "cyan", "magenta", "teal", "gold", "violet", "gray", "black", "white",
)  # fmt: skip
NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
)  # fmt: skip
_ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_UPRIGHT = str.maketrans(
    {
        **dict.fromkeys(_MARKS["bold"], ""),
        **dict.fromkeys(_MARKS["italic"], ""),
        **dict.fromkeys(_MARKS["code"], "`"),
        **dict.fromkeys(_MARKS["struck"], "~"),
        **dict(zip("𝑓𝑔ℎ𝑛", "fghn", strict=True)),
    }
)

# The commas in `{a, b}`, `(1, 2)` and `1,000` cannot be taken for those of a list.
_HARMLESS_COMMAS = r"\{[^{}]*\}|\(.*?\)|,\d{3}\b"
_SPACE_OR_DASH = r"[-_\s‐‑–—−]"

_LONGEST_QUOTE = 50
_MOST_OFFERED = 20  # known words that a remedy lists
# These keep a comparison quick, however much was typed.
_MOST_CANDIDATES = 200
_MOST_LETTERS_COMPARED = 60
_MOST_ITEMS_SOUGHT = 60


class Span(NamedTuple):
    """Text with no marks in it, and its styles, outermost first."""

    text: str
    styles: tuple[Style, ...]


def strong(text: object) -> str:
    """A piece of a sentence, to be set in bold."""
    return f"{BOLD}{text}{END_BOLD}"


def struck(word: object) -> str:
    """A word with a line through it. No line of text breaks inside it."""
    return STRUCK + str(word).replace(" ", "\N{NO-BREAK SPACE}") + END_STRUCK


def code(text: str) -> str:
    """A piece of a sentence, to be set in letters of one width."""
    return CODE + text + END_CODE


def marked(text: str, styles: Sequence[Style]) -> str:
    """A piece of a sentence, to be set in these styles."""
    for style in reversed(styles):
        opening, closing = _MARKS[style]
        text = opening + text + closing
    return text


def spans(text: str, styles: Sequence[Style] = ()) -> list[Span]:
    """A sentence cut at its marks, starting in `styles`. The last span has those left open."""
    first, *rest = _MARK.split(text)  # then marks and texts by turns
    found = [Span(first, tuple(styles))]
    current = list(styles)
    for mark, piece in zip(rest[::2], rest[1::2], strict=True):
        if mark in _OPENED:
            current.append(_OPENED[mark])
        elif _CLOSED[mark] in current:
            current.remove(_CLOSED[mark])
        found.append(Span(piece, tuple(current)))
    return found


def plain(text: str) -> str:
    """A sentence as a terminal or a .dot file shows it."""
    return text.translate(_UPRIGHT)


def count(n: int, noun: str, plural: str = "") -> str:
    """`1 node`, `1,024 nodes`. Only an irregular plural need be given."""
    return f"{n:,} {agree(n, noun, plural or noun + 's')}"


def agree(n: int, one: str, many: str) -> str:
    """The form of a word that goes with `n` things."""
    return one if n == 1 else many


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{series(words[:-1], words)} {conjunction} {words[-1]}"


def series(items: Sequence[str], among: Sequence[str] = ()) -> str:
    """`a, b, c`, with semicolons if the items, or the longer list they are `among`, hold commas."""
    if any("," in re.sub(_HARMLESS_COMMAS, "", item) for item in among or items):
        return "; ".join(items)
    return ", ".join(items)


def some(items: Sequence[str], most: int = 12) -> str:
    """A listing that stays short: `a, b and 40 more`."""
    if len(items) <= most:
        return listing(items)
    shown = most - 2
    return listing([*items[:shown], f"{len(items) - shown:,} more"])


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def ordinal(n: int) -> str:
    """`first` to `tenth`, then `11th`, `21st` and so on."""
    if 1 <= n <= len(_ORDINALS):
        return _ORDINALS[n - 1]
    if n % 100 in (11, 12, 13):
        return f"{n}th"
    return f"{n}{_ORDINAL_ENDINGS.get(n % 10, 'th')}"


def power(base: int, exponent: int) -> str:
    """`3⁵`, but `3` for a first power."""
    if exponent == 1:
        return str(base)
    return f"{base}{superscript(exponent)}"


def superscript(exponent: int) -> str:
    """The `⁻⁵` of `10⁻⁵`."""
    return str(exponent).translate(_RAISED)


def subscript(digits: int | str) -> str:
    """The `₁₂` of `X₁₂`."""
    return str(digits).translate(_LOWERED)


def natural(name: str) -> tuple[list[int | str], str]:
    """A sort key that ignores case and puts 2 before 10."""
    runs = re.split(r"([0-9]+)", name.casefold())  # text and digits in turn, text first
    return [int(run) if index % 2 else run for index, run in enumerate(runs)], name


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The form in which keys and vocabulary are compared."""
    caseless = unicodedata.normalize("NFKC", word).casefold()
    joined = re.sub(_SPACE_OR_DASH, "", caseless)
    return joined.replace("colour", "color").replace("grey", "gray")


def quote(text: str) -> str:
    """What the user typed, as a message shows it: in backticks, and cut short if it is long."""
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - len("...")] + "..."
    return f"`{text}`"


def closest(typed: str, known: Iterable[str]) -> str | None:
    """The known word that an unknown one is most likely a misspelling of, if any."""
    from difflib import get_close_matches  # only a mistake needs it

    by_fold = {fold(name): name for name in list(known)[:_MOST_CANDIDATES]}
    close = get_close_matches(fold(typed)[:_MOST_LETTERS_COMPARED], by_fold, n=1)
    return by_fold[close[0]] if close else None


def suggest(typed: str, known: Iterable[str]) -> str:
    """The remedy for an unknown word."""
    names = list(known)
    if not names:
        return "remove it"
    if len(words := typed.split()) > 1 and set(words) <= set(names):
        return f"put a comma between {quote(words[0])} and {quote(words[1])}"
    meant = closest(typed, names)
    if meant:
        return f"did you mean `{meant}`?"
    offered = [quote(name) for name in names[:_MOST_OFFERED]]
    if len(names) > _MOST_OFFERED:
        offered.append("another")
    return "use " + listing(offered, "or")


def mentions_in_order(text: str, items: Sequence[str]) -> bool:
    """Whether a text has these items in order, parted only by punctuation, and, or and then."""
    if not items:
        return False
    gap = r"[\W_]*(?:(?:and|or|then)\W+){0,2}"
    letter_or_digit = r"[^\W_]"
    run = gap.join(re.escape(item) for item in items[:_MOST_ITEMS_SOUGHT])
    return bool(re.search(rf"(?<!{letter_or_digit}){run}(?!{letter_or_digit})", text, re.I))


def vocabulary(words: str) -> frozenset[str]:
    """A set of words, typed with spaces between them."""
    return frozenset(words.split())

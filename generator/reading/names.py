"""The keeper of names: it finds the slips in states, nodes, symbols, values and actions."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from generator.core.errors import Mistake, Place
from generator.core.words import quote

# The fewest letters of a word in which each slip is plain. `play` and `pay` are two words, and
# so are `start` and `smart`.
_FOR_A_SWAP, _FOR_A_DROP, _FOR_A_WRONG_LETTER, _AT_AN_END = 4, 5, 6, 8
# These make another word of the same stem, as in `smoker` and `smokes`.
_ENDINGS = "adenorsy"
# In a name that is `doubted` already, any one letter will do.
_FOR_ANY_SLIP = 4
# What such a name may lack of the one that was meant: an ending, or its last word.
_TAIL = r"(?<=[^\W\d_]{4})(?:e?s|e?d|ing|al|y| [^\W\d_]{3,})$"
# A run of letters, or one word of `WetGrass`.
_WORD = r"([A-Z]?[^\W\d_A-Z]+|[A-Z]+(?![a-z]))"
# What parts the pieces of a name. A prime, a sign or a star makes another name.
_PUNCTUATION = r"[\s_,.;:()\[\]{}]|(?<=\w)-(?=\w)"
_INDICES = r"[(\[][^()\[\]]*[)\]]|\d ?, ?(?=-?\d)"
_NEGATION = r"(?i)(?:[-~¬!−]|not?[-_ ]) ?(?P<name>\D.*)"
# Words that courses often use side by side, though each is one letter from another.
_NEIGHBOURS = (
    "flight fright freight", "smoke smokes stoke", "dairy diary", "trail trial", "form from",
    "angel angle", "united untied", "casual causal", "desert dessert", "later latter",
    "fast fats", "salt slat", "calm clam", "tied tide", "lose loose", "quiet quite",
    "chose choose", "bought brought", "plane plate place", "three there", "first fist",
    "below bellow", "coast cost", "stream steam", "breed bred", "stuck struck", "start stat",
    "waiting writing", "winner winter", "better bitter butter", "walking waking working",
    "eastern western", "center centre", "metal medal", "paint pant", "broken broker",
    "iceland ireland", "iran iraq", "guiana guyana", "rest reset", "lose lost", "good gold",
    "fail fair",
)  # fmt: skip


def tidy(name: str) -> str:
    """Without the spaces that make no difference, as in `(1, 2)`. `Paris, Texas` keeps its own."""
    return re.sub(_INDICES, lambda found: re.sub(r" ?([][(),]) ?", r"\1", found[0]), name)


def negated(name: str) -> str | None:
    """The `U` of `~U` or `not U`."""
    negation = re.fullmatch(_NEGATION, name)
    return negation["name"] if negation else None


def bare(name: str) -> str:
    """The same for names that differ only in case, underscores or punctuation."""
    return re.sub(_PUNCTUATION, "", unicodedata.normalize("NFKC", name)).casefold()


def are_twins(name: str, other: str, is_doubted: bool = False) -> bool:
    """Whether two names are plainly one. It takes less, if one `is_doubted` for other reasons."""
    if bare(name) == bare(other):
        return name != other and not _have_other_indices(name, other)
    pieces, others = re.split(_WORD, name), re.split(_WORD, other)
    if len(pieces) != len(others):
        return False
    differing = [pair for pair in zip(pieces, others, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1 or not all(word.isalpha() for word in differing[0]):
        return False
    if any(word.isupper() for word in differing[0]):
        return False  # such as the states ABCD and ABDC
    short, long = sorted((word.lower() for word in differing[0]), key=len)
    if any({short, long} <= set(words.split()) for words in _NEIGHBOURS):
        return False
    return _is_slip(short, long, is_doubted)


def _have_other_indices(name: str, other: str) -> bool:
    """`(1,11)` and `(11,1)` are two cells, and `1.2` is not `12`. But `B11` may be `B1,1`."""
    first, second = (re.findall(r"\d+", each) for each in (name, other))
    has_letters = any(sign.isalpha() for sign in name)
    return first != second and (min(len(first), len(second)) > 1 or not has_letters)


def _is_slip(short: str, long: str, is_doubted: bool) -> bool:
    """A letter at either end often tells words apart, as in `cold` and `gold`."""
    at = next((index for index, sign in enumerate(short) if sign != long[index]), len(short))
    if len(set(long)) < 3:
        return False
    is_inside = 0 < at < len(long) - 1
    last_letters = {*short[at:], long[at]} if at == len(long) - 1 else set()
    is_other_form = bool(last_letters - {"e"}) and last_letters <= set(_ENDINGS)
    is_long = len(long) >= _AT_AN_END and not is_other_form
    is_any_enough = is_long or (is_doubted and at > 0 and len(long) >= _FOR_ANY_SLIP)
    if short == long[:at] + long[at + 1 :]:
        is_doubled = at > 0 and long[at] == long[at - 1] and len(long) >= _FOR_A_SWAP
        return is_any_enough or is_doubled or (is_inside and len(long) >= _FOR_A_DROP)
    if short == long[:at] + long[at : at + 2][::-1] + long[at + 2 :]:
        return len(long) >= _FOR_A_SWAP
    is_one_letter = len(short) == len(long) and short[at + 1 :] == long[at + 1 :]
    return is_one_letter and (is_any_enough or (is_inside and len(long) >= _FOR_A_WRONG_LETTER))


def _stubs(name: str) -> set[str]:
    """The name, and the name without each letter. Twins have one of these in common."""
    name = bare(name)
    if sum(sign.isalpha() for sign in name) < _FOR_A_SWAP - 1:
        return {name}
    letters = (index for index, sign in enumerate(name) if sign.isalpha())
    return {name, *(name[:index] + name[index + 1 :] for index in letters)}


def slips(
    places: Mapping[str, Place],
    key: str,
    declared: Collection[str] = (),
    doubted: Collection[str] = (),
) -> Iterator[Mistake]:
    """A mistake at each name that is the twin of another, unless both are `declared` under `key`.

    `places` has where each name is first used. A name is `doubted` if its place in the instance is
    odd too, as that of a dead end is.
    """
    meant = set(declared)
    by_stub: dict[str, list[str]] = defaultdict(list)
    in_full = {re.sub(_TAIL, "", name): name for name in places if re.search(_TAIL, name)}
    # The likelier spelling goes first, so that the message stands at the other.
    for name in sorted(
        {**dict.fromkeys(declared), **places}, key=lambda n: (n not in meant, n in doubted)
    ):
        stubs = sorted(_stubs(name))
        near = (other for stub in stubs for other in by_stub[stub] if name not in meant)
        twin = next((other for other in near if are_twins(name, other, name in doubted)), None)
        if twin is None and name in doubted and name not in meant:
            twin = in_full.get(name)
        if twin is None:
            for stub in stubs:
                by_stub[stub].append(name)
            continue
        likeness = "differ only in case or punctuation"
        if bare(name) != bare(twin):
            likeness = "look like one name mistyped"
        remedy = f"spell them alike, or if they are two, list every name under `{key}`"
        yield Mistake(places[name], f"{quote(name)} and {quote(twin)} {likeness}; {remedy}")


def lost_commas(
    places: Mapping[str, Place], key: str, declared: Collection[str] = ()
) -> Iterator[Mistake]:
    """A name that is made of other names stands for several, unless it is `declared`."""
    for name, place in places.items():
        words = name.split()
        if len(words) > 1 and name not in declared and all(word in places for word in words):
            remedy = f"join just two at a time, or list this one under `{key}`"
            yield Mistake(place, f"{quote(name)} looks like several {key}; {remedy}")


def run_together(name: str, names: Collection[str], joiners: Collection[str] = ()) -> list[str]:
    """The other `names` that a name is made of, with any `joiners` among them. Else empty."""
    splits: dict[int, list[str]] = {0: []}  # of each start of the name that can be split
    for end in range(1, len(name) + 1):
        for start in list(splits):
            piece = name[start:end]
            if piece != name and (piece in names or piece.lower() in joiners):
                splits.setdefault(end, [*splits[start], piece])
    found = splits.get(len(name), [])
    return found if any(piece in names for piece in found) else []

"""When two texts in a column are likely to be one value."""

from __future__ import annotations

from collections.abc import Collection

from generator.reading.names import are_twins

_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u201a\u2032\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u2033", '"')
    | {"≤": "<=", "≥": ">=", "\u200b": "", "\u00ad": ""}
)
_TRUTHS = dict.fromkeys(("true", "yes", "t", "y", "1"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "f", "n", "0"), False)
_SHORTEST_STEM = 3


def in_plain_signs(text: str) -> str:
    """With one kind of dash and of quote, and no quotes around it."""
    text = text.translate(_PLAIN_SIGNS)
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "'\"" else text


def outline(text: str) -> str:
    """The same for texts that differ only in dashes, quotes, spaces or case."""
    return "".join(in_plain_signs(text).casefold().split())


def are_one_truth(text: str, other: str, column: Collection[str]) -> bool:
    """`F` and `N` may be far and near, so a letter counts only among three or more truth words."""
    first, second = outline(text), outline(other)
    if first not in _TRUTHS or _TRUTHS[first] != _TRUTHS.get(second):
        return False
    if min(len(first), len(second)) > 1:
        return True
    values = {text, *column}
    has_word = max(len(first), len(second)) > 1
    return (has_word or len(values) > 2) and all(outline(each) in _TRUTHS for each in values)


def are_alike(text: str, other: str, is_doubted: bool = False) -> bool:
    """It takes less, if one `is_doubted` because no row has it: then `Med` is `Medium`."""
    short, long = sorted((outline(text), outline(other)), key=len)
    is_stem = long.isalpha() and len(short) >= _SHORTEST_STEM and long.startswith(short)
    return (
        (short == long and text != other)
        or (is_doubted and is_stem)
        or are_twins(in_plain_signs(text), in_plain_signs(other), is_doubted)
    )


def meant_by(text: str, values: Collection[str]) -> str | None:
    """The one of a table's values that a text from elsewhere resembles, if it is none of them."""
    if text in values:
        return None
    return next(
        (
            value
            for is_doubted in (False, True)
            for value in values
            if are_alike(text, value, is_doubted) or are_one_truth(text, value, values)
        ),
        None,
    )


def other_truth_words(values: Collection[str]) -> dict[str, str]:
    """Each word for true or false that follows another for the same, with that one."""
    truths = [text for text in values if outline(text) in _TRUTHS]
    return {
        text: other
        for index, text in enumerate(truths)
        for other in reversed(truths[:index])
        if are_one_truth(text, other, values)
    }

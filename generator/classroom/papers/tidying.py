"""Mending the small slips that keep an answers file from being the YAML that was meant."""

from __future__ import annotations

import re

from generator.classroom.papers.headings import Headings

_TAB_WIDTH = 4
# A word processor puts in no-break spaces and curly quotes, and an East Asian keyboard wide signs.
_PLAIN_CHARACTERS = str.maketrans("\xa0“”\u3000０１２３４５６７８９，：；", ' "" 0123456789,:;')
# The `cost:` of `cost:3`, or the `Student ID:` of `Student ID:007`.
_KEY_WITHOUT_SPACE = r"(?m)^( *(?:[Ss]tudent )?[A-Za-z][\w-]*:)(?=[^\s:])"
# The ` = ` of `cost = 3`, or the space of `cost 3`.
_IN_PLACE_OF_A_COLON = "(?: ?= ?| +(?![ :]))"
# `1(b) BFS`: a short line with no indent and no colon.
_BARE_LINE = r"(?m)^([\w(][^:#\n]{0,80}?) *$"
# `Variant 7`, `v7` or `variant #7`, on a line of its own.
_BARE_VARIANT = r"(?im)^(?:variant|v)[ =#]*(\d+)(?= *$| +#)"


def tidied(text: str, headings: Headings) -> str:
    """Plain spaces and quotes, and a colon with its space after each heading and ask."""
    text = re.sub(_KEY_WITHOUT_SPACE, r"\1 ", with_plain_characters(text))
    text = _with_colons_after_asks(text, headings)
    text = _with_colons_after_headings(text, headings)
    return re.sub(_BARE_VARIANT, r"variant: \1", text)


def with_plain_characters(text: str) -> str:
    return text.expandtabs(_TAB_WIDTH).translate(_PLAIN_CHARACTERS)


def _with_colons_after_asks(text: str, headings: Headings) -> str:
    any_ask = "|".join(map(re.escape, sorted(headings.ask_names)))
    return re.sub(f"(?m)^( +(?:{any_ask})){_IN_PLACE_OF_A_COLON}", r"\1: ", text)


def _with_colons_after_headings(text: str, headings: Headings) -> str:
    def mended(line: re.Match[str]) -> str:
        words = line[1]
        if headings.find(words) or headings.with_more_words(words):
            return f"{words}:"
        return line[0]

    return re.sub(_BARE_LINE, mended, text)

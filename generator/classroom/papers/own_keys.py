"""What a key under a part's heading may name: one of its asks, or text for a person to read."""

from __future__ import annotations

from generator.contract.ask import AnyAsk
from generator.core.words import fold
from generator.spec.sheet import Part

_OF_AN_EXPLANATION = ("explanation", "explain", "justification", "reason", "reasoning")
_OF_AN_ESSAY = ("answer", "essay", "text", *_OF_AN_EXPLANATION)


def ask_named(key: str, part: Part) -> AnyAsk | None:
    for ask in part.asks:
        if fold(key) in map(fold, (ask.name, *ask.spellings)):
            return ask
    return None


def is_writing(key: str, part: Part) -> bool:
    """Whether a key is that of a part's explanation, or if it has no asks, of its essay."""
    known = _OF_AN_EXPLANATION if part.asks else _OF_AN_ESSAY
    return fold(key) in known and not ask_named(key, part)


def is_key_of(key: str, part: Part) -> bool:
    return is_writing(key, part) or ask_named(key, part) is not None

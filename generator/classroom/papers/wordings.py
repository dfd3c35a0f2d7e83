"""The words in which a sheet puts its questions, by which a web form heads its columns."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.contract.ask import AnyAsk, without_explain
from generator.core.words import fold, plain
from generator.spec.sheet import Part

Asked = tuple[Part, AnyAsk | None]  # without an ask, the part as a whole

# What a person changes in copying a question. A point or a comma within a number stays.
_INCIDENTAL = r"""[\s?:*$`"“”'‘’()]|[.,](?!\d)"""


def wording_key(text: str) -> str:
    """A minus counts, so that `3 - 1` is not `31`."""
    return fold(re.sub(_INCIDENTAL, "", re.sub(r"[-−](?= ?\d)", "~", plain(text))))


def questions_by_wording(labelled: list[tuple[str, Part]]) -> dict[str, Asked]:
    """By `wording_key`, with and without the label. Words that two questions share name neither."""
    found: dict[str, list[Asked]] = {}
    for label, part in labelled:
        for wording, ask in _wordings(part):
            for text in (wording, f"{label} {wording}", f"{part.id} {wording}"):
                meanings = found.setdefault(wording_key(text), [])
                if not any(other is part and its is ask for other, its in meanings):
                    meanings.append((part, ask))
    return {key: meanings[0] for key, meanings in found.items() if key and len(meanings) == 1}


def _wordings(part: Part) -> Iterator[tuple[str, AnyAsk | None]]:
    with part.solving():
        text = str(part.prose("text") or "")
        questions = [(ask.question(case), ask) for ask, case in part.questions()]
    if text:
        yield text, None
    for question, ask in questions:
        if question:
            for wording in (str(question), str(without_explain(question))):
                yield wording, ask
                yield f"{text} {wording}", ask

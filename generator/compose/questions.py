"""The questions that we word ourselves, where the author's words do not put them."""

from __future__ import annotations

import re

from generator.contract.ask import AnyAsk, without_explain
from generator.document.prose import Text
from generator.spec.sheet import Part

# `Write this in logic`, but not `Students write essays`.
_TOLD_TO_REWRITE = (
    r"(?im)(?:^|[.:;,]\s)\W*"
    r"(?:(?:re)?write|express|represent|encode|convert|formali[sz]e|symboli[sz]e)\b"
)


def default_questions(part: Part, words_above: str) -> list[Text]:
    """A `text` takes their place, unless it may be no more than what an ask works on."""
    text = part.keys.text
    if text and not any(ask.needs_text for ask in part.asks):
        return []
    words = f"{words_above}\n{text.source}" if text else ""
    questions = []
    for (ask, case), previous in zip(part.questions(), [None, *part.asks], strict=False):
        if not text or not _is_put(ask, words):
            questions.append(ask.question_after(case, previous))
    if part.keys.explanation == 0:
        questions = [without_explain(question) for question in questions]
    return [question for question in questions if question]


def premises(part: Part, has_figures: bool) -> list[Text]:
    """Those of all its asks, each once."""
    each = (ask.premises(case, has_figures) for ask, case in part.questions())
    return list(dict.fromkeys(premise for own in each for premise in own))


def _is_put(ask: AnyAsk, words: str) -> bool:
    """Whether an author's words name the task."""
    if ask.needs_text and re.search(_TOLD_TO_REWRITE, words):
        return True
    names = "|".join(name.replace("-", "[- ]") for name in (ask.name, *ask.spellings))
    return bool(re.search(rf"(?i)\b(?:{names})\b", words))

"""The questions that we word ourselves, where the author's words do not put them."""

from __future__ import annotations

import re
from itertools import chain

from generator.contract.ask import EXPLAIN, AnyAsk, without_explain
from generator.document.prose import Text
from generator.reading.nodes import Items, Node, Scalar
from generator.spec.sheet import Part

# `Write this in logic`, but not `Students write essays`.
_TOLD_TO_REWRITE = (
    r"(?im)(?:^|[.:;,]\s)\W*(?:"
    r"(?:(?:re)?write|express|represent|encode|convert|formali[sz]e|symboli[sz]e)\b"
    r"|(?:put|state|give|turn|say)\b[^.]*\b(?:logic|symbols|formulae?)\b)"
)
# A sentence that asks for something, unlike one of the story.
_REQUEST = (
    r"(?i).*\?$|(?:.*, )?\W*"
    r"(?:give|find|list|compute|calculate|determine|decide|say|state|show|draw|write|name)\b"
)
_ASKS_WHY = r"(?i)\b(?:why|explain|justify|prove|reasons?)\b"


def default_questions(part: Part, words_above: str, parent: Part | None) -> list[Text]:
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
    if not text and parent and _is_asked_above(part, parent, questions):
        wants_reason = any(question != without_explain(question) for question in questions)
        is_told = re.search(_ASKS_WHY, _requests(parent))
        return [EXPLAIN.strip()] if wants_reason and not is_told else []
    if not text and parent and (short := _in_short(part, parent)):
        return short
    return [question for question in questions if question]


def _in_short(part: Part, parent: Part) -> list[Text]:
    """What tells a part from the others, if the parent's text puts all their questions."""
    if parent.asks or not _are_asked_alike(part, parent):
        return []
    short = [ask.question_in_short(case, _requests(parent)) for ask, case in part.questions()]
    return list(dict.fromkeys(chain(*short))) if all(short) else []


def _are_asked_alike(part: Part, parent: Part) -> bool:
    names = [ask.name for ask in part.asks]
    return all([ask.name for ask in other.asks] in (names, []) for other in parent.parts)


def premises(part: Part, has_figures: bool) -> list[Text]:
    """Those of all its asks, each once."""
    each = [ask.premises(case, has_figures) for ask, case in part.questions()]
    if text := part.keys.text:
        each += (ask.left_unsaid(case, text.source) for ask, case in part.questions())
    return list(dict.fromkeys(premise for own in each for premise in own))


def _is_put(ask: AnyAsk, words: str) -> bool:
    """Whether an author's words name the task."""
    if ask.needs_text and re.search(_TOLD_TO_REWRITE, words):
        return True
    names = "|".join(name.replace("-", "[- ]") for name in (ask.name, *ask.spellings))
    return bool(re.search(rf"(?i)\b(?:{names})\b", words))


def _is_asked_above(part: Part, parent: Part, questions: list[Text]) -> bool:
    """Whether the parent's text puts these questions to all its parts alike.

    They are still needed if they tell the parts apart, or tell what that text does not.
    """
    requests = _requests(parent)
    if not requests or parent.asks or part.keys.solve or part.keys.of:
        return False
    if not _are_asked_alike(part, parent):
        return False
    is_put = all(_is_put(ask, requests) for ask in part.asks)
    return is_put and not _tells_more(part, " ".join(map(str, questions)), requests)


def _tells_more(part: Part, question: str, requests: str) -> bool:
    """Whether only our question may name the algorithm, or something given, such as a query."""
    if not part.case:
        return False
    algorithm = part.case.method.typed.get("algorithm", "")
    if _letters(algorithm) not in _letters(requests):
        return True
    typed = (_words_in(node) for _, node in part.case.problem.entries.values())
    unsaid = set().union(*typed) - _words(requests)
    own = _words_in(part.keys.given) if part.keys.given else set()
    return bool((unsaid | own) & _words(question))


def _letters(name: str) -> str:
    """The same for `astar` and A*, and for `uniform-cost` and uniform cost."""
    return re.sub(r"\W", "", name.lower().replace("*", "star"))


def _requests(part: Part) -> str:
    """The sentences of its text that ask for something."""
    sentences = re.split(r"(?<=[.?!:])\s+", part.keys.text.source.strip()) if part.keys.text else []
    unfolded = (" ".join(each.split()) for each in sentences)
    return "\n".join(each for each in unfolded if re.match(_REQUEST, each))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower()))


def _words_in(node: Node) -> set[str]:
    """Those of all the values that are typed in it."""
    if isinstance(node, Scalar):
        return _words(node.text)
    values = node.items if isinstance(node, Items) else [value for _, value in node.entries()]
    return {word for value in values for word in _words_in(value)}

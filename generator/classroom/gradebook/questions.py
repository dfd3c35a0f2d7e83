"""What each part of a sheet asks, and which part it has become after the sheet was mended."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from generator.classroom.data import to_data
from generator.classroom.variants.hands import fingerprint
from generator.core.hashes import digest
from generator.core.records import NamedTuple
from generator.spec.points import shares
from generator.spec.sheet import Part, Sheet

_LEAST_LIKENESS = 0.6  # of two wordings of one question, from 0 to 1
_MOST_WORDS_COMPARED = 200
_OF = " of "
_PIECE_OF_A_NAME = r'[^][(),"\s]+'


class PartFacts(NamedTuple):
    """What is remembered of a part that has points or asks.

    `name` is its `id`, if the sheet gives one. `context` is the wording of the parts above it.
    `instance`, `answer` (the author's own) and `rules` (what else decides its verdicts) are
    digests. Each is empty if the part has no such thing.
    """

    name: str
    wording: str
    context: str
    asks: str
    instance: str
    answer: str
    rules: str
    points: str

    @property
    def of(self) -> str:
        """The names to which its `asks` are narrowed, if any."""
        return self.asks.partition(_OF)[2]


Parts = dict[str, PartFacts]  # by part id
Successors = Mapping[str, str]  # by a part's id in the last run, its id now


def parts_of(sheet: Sheet) -> Parts:
    wordings = {part.position: _wording(part) for part in sheet.walk()}
    found = {}
    for share in shares(sheet):
        part = share.part
        if not part.asks and not share.points:
            continue
        above = [wordings[part.position[:depth]] for depth in range(1, len(part.position))]
        settings = part.case.method.entries if part.case else {}
        rules = {key: to_data(node) for key, (_, node) in settings.items()}
        found[part.id] = PartFacts(
            name=part.keys.id or "",
            wording=wordings[part.position],
            context=" ".join(filter(None, above)),
            asks=" ".join(ask.name for ask in part.asks) + _of(part),
            instance=fingerprint(part) if part.case else "",
            answer=_digest_of_keys(part, "answer", "correct"),
            rules=short_digest([rules, _digest_of_keys(part, "choices"), share.partial_credit]),
            points=f"{share.points} {share.for_explanation}",
        )
    return found


def short_digest(data: object) -> str:
    return digest(json.dumps(data, sort_keys=True).encode())[:16]


def _wording(part: Part) -> str:
    """With its placeholders unfilled, so that it is the same in every variant."""
    text = part.keys.text.source if part.keys.text else ""
    return " ".join(f"{part.keys.title} {text} {part.keys.image or ''}".split())


def _of(part: Part) -> str:
    """What follows the names of its asks. It is the same for `A, B` and `[A, B]`."""
    if not part.keys.of:
        return ""
    typed = json.dumps(to_data(part.keys.of), ensure_ascii=False)
    return f"{_OF}{' '.join(re.findall(_PIECE_OF_A_NAME, typed))}"


def _digest_of_keys(part: Part, *keys: str) -> str:
    typed = [to_data(part.keys.entries[key][1]) for key in keys if key in part.keys.entries]
    return short_digest(typed) if typed else ""


def successors(before: Parts, now: Parts) -> dict[str, str]:
    """A part has none if it is gone, or if it is not plain which part it has become.

    With another `of` it is another question, whatever else it keeps.
    """
    found = _twins_in_order(before, now)
    rest = {old: facts._replace(points="") for old, facts in before.items() if old not in found}
    free = {
        new: facts._replace(points="") for new, facts in now.items() if new not in found.values()
    }
    found |= _twins_in_order(rest, free)
    for is_same in _SIGNS:
        pairs = [
            (old, new)
            for old in before.keys() - found.keys()
            for new in now.keys() - found.values()
            if before[old].of == now[new].of and is_same(before[old], now[new])
        ]
        for old, new in _unrivalled(pairs):
            if is_same not in _WEAK_SIGNS or old == new:
                found[old] = new
    return {old: found[old] for old in before if old in found}


def _twins_in_order(before: Parts, now: Parts) -> dict[str, str]:
    """The parts in which nothing has changed. Equal ones pair off in order, if they are as many."""
    olds, news = _ids_by_facts(before), _ids_by_facts(now)
    found: dict[str, str] = {}
    for facts, ids in olds.items():
        if len(ids) == len(news.get(facts, [])):
            found.update(zip(ids, news[facts], strict=True))
    return found


def _ids_by_facts(parts: Parts) -> dict[PartFacts, list[str]]:
    ids: dict[PartFacts, list[str]] = {}
    for part, facts in parts.items():
        ids.setdefault(facts, []).append(part)
    return ids


def _unrivalled(pairs: Sequence[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    olds, news = Counter(old for old, _ in pairs), Counter(new for _, new in pairs)
    return ((old, new) for old, new in pairs if olds[old] == news[new] == 1)


def _question(part: PartFacts) -> tuple[str, ...]:
    return part.wording, part.context, part.instance, part.asks


def _is_unchanged(old: PartFacts, new: PartFacts) -> bool:
    return _question(old) == _question(new) and (old.answer, old.rules) == (new.answer, new.rules)


def _is_same_question(old: PartFacts, new: PartFacts) -> bool:
    return _question(old) == _question(new)


def _has_same_words(old: PartFacts, new: PartFacts) -> bool:
    is_worded_the_same = (old.wording, old.context) == (new.wording, new.context)
    return bool(old.wording) and is_worded_the_same and old.instance == new.instance


def _has_same_name(old: PartFacts, new: PartFacts) -> bool:
    return bool(old.name) and old.name == new.name


def _has_same_task(old: PartFacts, new: PartFacts) -> bool:
    is_computed = bool(old.instance and old.asks)
    return is_computed and (old.instance, old.asks, old.rules) == (
        new.instance,
        new.asks,
        new.rules,
    )


def _is_reworded(old: PartFacts, new: PartFacts) -> bool:
    return _has_same_answer(old, new) and _is_much_the_same(old, new)


def _is_much_the_same(old: PartFacts, new: PartFacts) -> bool:
    """A part whose wording and answer have both changed may well be another question."""
    shares_a_task = old.asks == new.asks or (bool(old.instance) and old.instance == new.instance)
    is_worded_alike = _are_alike(old.wording, new.wording) and _is_in_like_context(old, new)
    keeps_one = old.wording == new.wording or old.answer == new.answer
    return shares_a_task and is_worded_alike and keeps_one


def _is_in_like_context(old: PartFacts, new: PartFacts) -> bool:
    return not (old.context and new.context) or _are_alike(old.context, new.context)


def _has_same_answer(old: PartFacts, new: PartFacts) -> bool:
    return bool(old.answer) and (old.answer, old.asks) == (new.answer, new.asks)


def _are_alike(one: str, other: str) -> bool:
    """Whether most words are shared, or one text only adds to the other."""
    ours, theirs = _words(one), _words(other)
    matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
    shared = sum(block.size for block in matcher.get_matching_blocks())
    return matcher.ratio() >= _LEAST_LIKENESS or 0 < shared == min(len(ours), len(theirs))


def _words(text: str) -> list[str]:
    return [word.strip(".,:;?!") for word in text.casefold().split()[:_MOST_WORDS_COMPARED]]


_Sign = Callable[[PartFacts, PartFacts], bool]
# These count only for a part that has kept its number.
_WEAK_SIGNS: tuple[_Sign, ...] = (_is_much_the_same, _has_same_answer)
# The signs that two parts are one question, the surest first.
_SIGNS: tuple[_Sign, ...] = (
    _is_unchanged,
    _is_same_question,
    _has_same_words,
    _has_same_name,
    _has_same_task,
    _is_reworded,
    *_WEAK_SIGNS,
)

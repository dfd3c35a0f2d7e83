"""Why a part that is marked `vary` cannot: its kind, its asks, or words that would be untrue."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from generator.classroom.variants.fairness import instances, questions
from generator.classroom.variants.rewriting import Position
from generator.contract.correct import NO_CASE
from generator.contract.instance import Instance, Varying
from generator.core.errors import Mistake
from generator.core.words import closest, listing, quote, suggest
from generator.document.prose import PLACEHOLDER, Prose
from generator.spec.additions import without_add
from generator.spec.sheet import Part
from generator.topics import all_kinds

_WORDED_KEYS = ("title", "text", "note", "answer")
# These are meant as placeholders, though they resemble none.
_LIKELY_GUESSES = ("board", "row")
_CHANGED = "added|removed|closed|swapped|changed|moved|raised|lowered|doubled|halved"
# `Two leaves are swapped`, `the same graph but`.
_COMPARISON = rf"(?i)\b(?:{_CHANGED}|except|same \w+ (?:but|with))\b"


def obstacles(varied: Part) -> Iterator[Mistake]:
    """All that stands in the way, in this part and those below it."""
    for fault in _reasons_not_to_vary(varied):
        yield Mistake(varied.keys.at("vary"), fault)
    drawn = dict(_drawn_instances(varied))
    for part in varied.walk():
        yield from _stale_answer(part)
        yield from _stale_words(part, drawn[part.position])
        if part is not varied:
            yield from _stale_comparison(part)


def _reasons_not_to_vary(varied: Part) -> Iterator[str]:
    """It needs instances that can vary, and an ask whose answer can."""
    problems = instances(varied)
    if not problems:
        yield "there is no instance here to vary; add `given`, or remove `vary`"
    fixed_kinds = {problem.name for problem in problems if not isinstance(problem, Varying)}
    for kind in fixed_kinds:
        yield f"`{kind}` cannot vary; remove `vary`, or use {listing(_varying_kinds(), 'or')}"
    yield from _why_fixed(varied)
    asks = [ask for ask, _ in questions(varied)]
    for reason in dict.fromkeys(ask.why_fixed for ask in asks if ask.why_fixed):
        yield f"{reason}; remove `vary`"
    if asks and not fixed_kinds and all(ask.same_in_variants for ask in asks):
        names = listing(dict.fromkeys(f"`{ask.name}`" for ask in asks))
        remedy = "ask something else too, or remove `vary`"
        yield f"every fair variant has the original's answer to {names}; {remedy}"


def _why_fixed(varied: Part) -> list[str]:
    """An instance may stay as it is if a setting varies on it, or if only others are asked of."""
    cases = [case for _, case in questions(varied) if case is not NO_CASE]
    cases = cases or [part.case for part in varied.walk() if part.case]
    excused = {case.problem for case in cases if case.varying_settings()}
    problems = dict.fromkeys(case.problem for case in cases if case.problem not in excused)
    reasons = (problem.why_fixed() for problem in problems if isinstance(problem, Varying))
    return list(dict.fromkeys(filter(None, reasons)))


def _varying_kinds() -> list[str]:
    return [name for name, kind in all_kinds().items() if issubclass(kind, Varying)]


def _stale_answer(part: Part) -> Iterator[Mistake]:
    """The author's own answers and picture, unless they are said to hold for every variant."""
    if part.keys.every_variant:
        return
    for name in ("answer", "correct", "image"):
        if part.keys.setting(name):
            key, _ = part.keys.entries[name]
            remedy = "remove it, or add `every-variant: true` if it holds for any instance"
            yield Mistake(key.place, f"this `{name}` may not be true of a variant; {remedy}")


def _drawn_instances(
    part: Part, above: Instance | None = None
) -> Iterator[tuple[Position, Instance | None]]:
    """For each part, the instance above to which it only adds, or else its own."""
    given = part.keys.given
    sets_keys = given is not None and bool(without_add(given).entries())
    is_drawn_above = isinstance(above, Varying) and not above.why_fixed() and not sets_keys
    drawn = above if is_drawn_above else part.subject()
    yield part.position, drawn
    for child in part.parts:
        yield from _drawn_instances(child, drawn if part.case else None)


def _stale_words(part: Part, drawn: Instance | None) -> Iterator[Mistake]:
    """Words that quote the original instance, or that seem to name a placeholder and do not.

    They may quote what is added to the `drawn` instance, since that stays as typed.
    """
    problem = part.subject()
    if not isinstance(problem, Varying):
        return
    for key in _WORDED_KEYS:
        words = part.keys.setting(key) or ""
        text = words.source if isinstance(words, Prose) else words
        settings = (each.name for each in part.varying_settings() if each.is_quoted_in(text))
        quoted = problem.quoted_in(text)
        if quoted and drawn is not problem and isinstance(drawn, Varying):
            quoted = drawn.quoted_in(text)
        quoted = quoted or next(settings, None)
        if quoted:
            fault = f"this `{key}` quotes the original's {quoted}, which each variant changes"
            remedy = f"write `{{{quoted}}}` in its place, or leave it out"
            yield Mistake(part.keys.at(key), f"{fault}; {remedy}")
        if name := problem.moved_name_in(text):
            fault = f"this `{key}` names `{name}`, which variants exchange with other names"
            yield Mistake(part.keys.at(key), f"{fault}; reword it without `{name}`")
        for fault in _misspelt_placeholders(text, part.placeholders(text)):
            yield Mistake(part.keys.at(key), fault)


def _misspelt_placeholders(text: str, known: Collection[str]) -> Iterator[str]:
    """`{strat}` is one. `{a}` resembles no placeholder, and may be a set."""
    for match in PLACEHOLDER.finditer(text):
        name = match["name"]
        if match["doubled"] or name in known:
            continue
        if name in _LIKELY_GUESSES or closest(name, known):
            yield f"{quote(match[0])} is not a placeholder here; {suggest(name, known)}"


def _stale_comparison(part: Part) -> Iterator[Mistake]:
    """What a part overrides is drawn apart from what it replaces, so no text can compare them."""
    text = part.keys.text
    if not text or not re.search(_COMPARISON, text.source):
        return
    for key in _overridden_keys(part):
        cause = f"each variant draws this part's `{key}` afresh"
        remedy = "do not say how it differs from the one above, or remove `vary`"
        fault = f"{cause}, so this text would no longer be true"
        yield Mistake(part.keys.at("text"), f"{fault}; {remedy}")


def _overridden_keys(part: Part) -> list[str]:
    """The keys that vary, of those that a part changes in the instance or the method above it."""
    given, solve, problem = part.keys.given, part.keys.solve, part.subject()
    keys = []
    if given and not given.get("kind") and isinstance(problem, Varying):
        keys += [key for key in problem.varies if given.get(key)]
    if solve and not solve.get("algorithm") and part.case:
        keys += [each.name for each in part.case.varying_settings() if solve.get(each.name)]
    return keys

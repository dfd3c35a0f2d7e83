"""Variants of a sheet: random instances, kept only if solving them is like solving the original."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any

from generator.classroom.data import edited, to_node, to_yaml
from generator.core.dice import Dice
from generator.core.errors import LimitError, Mistakes, Place, SheetError, mistake
from generator.core.limits import Limits
from generator.core.problems import Instance
from generator.core.source import Items, Node, Pairs, Scalar
from generator.core.words import count, listing
from generator.domains import KINDS
from generator.spec.loader import read_sheet
from generator.spec.sheet import Part, Sheet

TOLERANCE = 0.2
# A run of misses ends the hunt. It is counted in candidates and nodes, never in seconds, so all machines agree.
MOST_MISSES = 3000
MOST_WASTED_NODES = 1_500_000

Demands = list[tuple[int, tuple[object, ...]]]
Givens = dict[tuple[int, ...], Pairs]  # the new `given` of parts, by position


def _demands(part: Part) -> Iterator[tuple[int, tuple[object, ...]]]:
    for below in part.walk():
        yield from (ask.demands(case) for ask, case in below.questions())


def _varied(parts: list[Part]) -> Iterator[Part]:
    for part in parts:
        yield from [part] if part.keys.vary else _varied(part.parts)


def _instances(part: Part) -> list[Instance]:
    return list(dict.fromkeys(below.case.problem for below in part.walk() if below.case))


def _refuse_what_cannot_vary(sheet: Sheet, mistakes: Mistakes) -> None:
    varied = list(_varied(sheet.problems))
    if not varied:
        mistakes.add(sheet.keys.at("problems"), "no problem is marked to vary; add `vary: true` to one")
    for part in varied:
        able = listing((name for name, kind in KINDS.items() if kind.varies), "or")
        for name in {problem.name for problem in _instances(part) if not problem.varies}:
            mistakes.add(part.keys.at("vary"), f"`{name}` cannot vary; remove `vary`, or use {able}")
        if not _instances(part):
            mistakes.add(part.keys.at("vary"), "there is no instance here to vary; add `given`, or remove `vary`")
        for below in (below for below in part.walk() if below.keys.answer and not below.keys.every_variant):
            remedy = "remove it, or add `every-variant: true` if it holds for any instance"
            mistakes.add(below.keys.entries["answer"][0].place, f"this `answer` may not be true of a variant; {remedy}")


def _draw(part: Part, dice: Dice, settled: Mapping[str, Any], above: Instance | None, givens: Givens) -> None:
    """New values for the varying keys that this part sets, or that no part above it has drawn."""
    problem, given = part.case.problem if part.case else None, part.keys.given
    if problem and problem is not above:
        own = {id(value) for _, value in given.entries()} if given else set()
        inherited = {} if given and given.get("kind") else settled
        inherited = {
            k: v for k, v in inherited.items() if k in problem.entries and id(problem.entries[k][1]) not in own
        }
        fresh = {k: v for k, v in problem.vary(dice, inherited).items() if k not in inherited}
        changes = {problem.entries[key][0].text: to_node(value) for key, value in fresh.items()}
        givens[part.position] = edited(given or Pairs(Place(), [], []), changes)
        settled = {**inherited, **fresh}
    for child in part.parts:
        _draw(child, dice, settled, problem, givens)


def _rewrite(part: Part, givens: Givens, only: tuple[int, ...] | None = None) -> Pairs:
    """A part's YAML with new instances. With `only`, just the way down to that position, and all below it."""
    entries = part.keys.entries
    changes: dict[str, Node | None] = {
        entries[key][0].text: None for key in ("vary", "every-variant") if key in entries
    }
    if part.position in givens:
        changes[entries["given"][0].text if "given" in entries else "given"] = givens[part.position]
    if part.parts:
        changes[entries["parts"][0].text] = _rewrite_all(part.parts, givens, only)
    if only and "id" in entries:  # positions shift when parts are left out
        changes[entries["id"][0].text] = None
    return edited(Pairs(part.keys.place, list(entries.values()), []), changes)


def _rewrite_all(parts: list[Part], givens: Givens, only: tuple[int, ...] | None = None) -> Items:
    kept = [p for p in parts if not only or all(a == b for a, b in zip(p.position, only, strict=False))]
    return Items(Place(), [_rewrite(part, givens, only) for part in kept])


class _Hunt:
    """The fair instances of one varied part, in an order that the seed alone decides."""

    def __init__(self, sheet: Sheet, part: Part, seed: str, limits: Limits) -> None:
        self.sheet = sheet
        self.part = part
        self.dice = Dice(f"{seed}/{part.position}")
        with part.solving():
            self.original: Demands = list(_demands(part))
        # A candidate that takes far more work than the original is unfair, so it need not be solved to the end.
        self.work = max((work for work, _ in self.original), default=0)
        exhaustive = any(not work for work, _ in self.original)
        self.limits = limits if exhaustive else limits._replace(search=min(limits.search, 2000 + 30 * self.work))
        self.seen = [{problem.identity()} for problem in _instances(part)]
        self.tried: set[Hashable] = set()

    def load(self, givens: Givens, limits: Limits) -> Part:
        problems = _rewrite_all(self.sheet.problems, givens, self.part.position)
        root = Pairs(Place(), [(Scalar(Place(), "problems"), problems)], [])
        parts = read_sheet(self.sheet.source._replace(root=root), limits).problems
        for _ in self.part.position[1:]:
            parts = parts[0].parts
        return parts[0]

    def is_fair(self, givens: Givens) -> bool:
        quick = self.limits._replace(search=min(self.limits.search, 2000 + 30 * self.work))
        candidate = self.load(givens, quick)
        identities = [problem.identity() for problem in _instances(candidate)]
        if len(identities) != len(self.seen) or any(i in seen for i, seen in zip(identities, self.seen, strict=True)):
            return False
        if not self.matches(candidate, True) or not self.matches(self.load(givens, self.limits), False):
            return False
        for identity, seen in zip(identities, self.seen, strict=True):
            seen.add(identity)
        return True

    def matches(self, candidate: Part, measured: bool) -> bool:
        """Compare the asks whose work is measured, or else the others, which may need a whole state space."""
        questions = (question for below in candidate.walk() for question in below.questions())
        for (ask, case), (work, traits) in zip(questions, self.original, strict=True):
            if bool(work) == measured:
                its_work, its_traits = ask.demands(case)
                if abs(its_work - work) > TOLERANCE * work or its_traits != traits:
                    return False
        return True

    def next(self) -> Givens | None:
        for _ in range(max(40, min(MOST_MISSES, MOST_WASTED_NODES // (1 + 3 * self.work)))):
            givens: Givens = {}
            _draw(self.part, self.dice, {}, None, givens)
            if (text := repr(givens)) not in self.tried:
                self.tried.add(text)
                try:
                    if self.is_fair(givens):
                        return givens
                except (SheetError, LimitError):
                    continue
        return None


def make_variants(sheet: Sheet, number: int, seed: str, limits: Limits, report: Callable[[str], None]) -> list[str]:
    """The YAML of so many variants."""
    variants: list[Givens] = [{} for _ in range(number)]
    with sheet.collecting() as mistakes:
        _refuse_what_cannot_vary(sheet, mistakes)
        mistakes.raise_any()
        for part in _varied(sheet.problems):
            hunt = _Hunt(sheet, part, seed, limits)
            for found, givens in enumerate(variants):
                report(f"part {part.id}: variant {found + 1} of {number}")
                if (fresh := hunt.next()) is None:
                    fault = f"found only {count(found, 'fair variant')} of part {part.id}, not {number}"
                    raise mistake(
                        part.keys.at("vary"), f"{fault}; ask for fewer, enlarge the instance, or remove `vary`"
                    )
                givens.update(fresh)
    entries, texts = sheet.keys.entries, []
    for i, givens in enumerate(variants, 1):
        changes = {
            entries["variant"][0].text if "variant" in entries else "variant": to_node(i),
            entries["problems"][0].text: _rewrite_all(sheet.problems, givens),
        }
        texts.append(to_yaml(edited(Pairs(Place(), list(entries.values()), []), changes)))
    return texts

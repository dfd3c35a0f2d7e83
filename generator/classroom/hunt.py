"""Hunting for fair instances: draw at random, solve, and keep those that are like the original to solve."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any

from generator.classroom.data import edited, to_node
from generator.core.dice import Dice
from generator.core.errors import LimitError, Place, SheetError
from generator.core.limits import Limits
from generator.core.problems import Instance
from generator.core.source import Items, Node, Pairs, Scalar
from generator.questions.base import Demand
from generator.spec.loader import read_sheet
from generator.spec.sheet import Part, Sheet

TOLERANCE = 0.2
# A run of misses ends the hunt. It is counted in candidates and operations, never in seconds, so all machines agree.
FEWEST_MISSES, MOST_MISSES = 100, 3000
MOST_MISSES_WITH_SPARES = 500
MOST_WASTED_OPERATIONS = 10_000_000

Givens = dict[tuple[int, ...], Pairs]  # the new `given` of parts, by position
Identities = tuple[Hashable, ...]


def instances(part: Part) -> list[Instance]:
    return list(dict.fromkeys(below.case.problem for below in part.walk() if below.case))


def is_fair(original: Demand, variant: Demand) -> bool:
    keeps = all(mine or not its for its, mine in zip(original.kept, variant.kept, strict=False))
    return abs(variant.work - original.work) <= TOLERANCE * original.work and variant.same == original.same and keeps


def _draw(part: Part, dice: Dice, settled: Mapping[str, Any], above: Instance | None, givens: Givens) -> None:
    """New values for the varying keys that this part sets, or that no part above it has drawn."""
    problem, given = part.case.problem if part.case else None, part.keys.given
    if problem and problem is not above:
        own = {id(value) for _, value in given.entries()} if given else set()
        inherited = {k: v for k, v in settled.items() if k in problem.entries and id(problem.entries[k][1]) not in own}
        fresh = {k: v for k, v in problem.vary(dice, inherited, False).items() if k not in inherited}
        if fresh:
            changes = {problem.spelling(key): to_node(value) for key, value in fresh.items()}
            givens[part.position] = edited(given or Pairs(Place(), [], []), changes)
        settled = {**inherited, **fresh}
    for child in part.parts:
        _draw(child, dice, settled, problem, givens)


def rewritten(parts: list[Part], givens: Givens, only: tuple[int, ...] = ()) -> Items:
    """The parts' YAML with new instances. With `only`, just what leads to that position or lies below it, unworded."""
    nodes: list[Node] = []
    for part in (p for p in parts if all(a == b for a, b in zip(p.position, only, strict=False))):
        entries = part.keys.entries
        dropped = ("vary", "every-variant", *(("id", "text", "answer", "note") if only else ()))
        changes: dict[str, Node | None] = dict.fromkeys(map(part.keys.spelling, dropped))
        if only:  # a part that had only words must not be left empty
            changes[part.keys.spelling("label")] = to_node("any")
        if part.position in givens:
            changes[part.keys.spelling("given")] = givens[part.position]
        if part.parts:
            changes[part.keys.spelling("parts")] = rewritten(part.parts, givens, only)
        nodes.append(edited(Pairs(part.keys.place, list(entries.values()), []), changes))
    return Items(Place(), nodes)


class Hunt:
    """The fair instances of one varied part, in an order that the seed alone decides.

    Instances that pose a new question come first. A small map soon runs out of those; then come `spares`, other
    pictures of borders that an earlier variant has. The original's own borders are never used.
    """

    def __init__(self, sheet: Sheet, part: Part, seed: str, limits: Limits) -> None:
        self.sheet = sheet
        self.part = part
        self.limits = limits
        self.dice = Dice(f"{seed}/{part.position}")
        with part.solving():
            self.original = [ask.demands(case) for below in part.walk() for ask, case in below.questions()]
        self.work = max((demand.work for demand in self.original), default=0)
        size = sum(len(repr(problem.identity())) for problem in instances(part))
        each = 1000 + 10 * size + max((30 * d.work + 2 * d.operations for d in self.original), default=0)
        self.most_misses = max(FEWEST_MISSES, min(MOST_MISSES, MOST_WASTED_OPERATIONS // each))
        self.first = tuple(problem.identity() for problem in instances(part))
        self.used: list[set[Hashable]] = [set() for _ in self.first]
        self.verdicts: dict[Identities, bool] = {}
        self.turns: Counter[Identities] = Counter()
        self.tried: set[str] = set()
        self.spares: list[tuple[Identities, Givens]] = []
        self.patience = MOST_MISSES_WITH_SPARES

    def load(self, givens: Givens, limits: Limits) -> Part:
        problems = rewritten(self.sheet.problems, givens, self.part.position)
        root = Pairs(Place(), [(Scalar(Place(), "problems"), problems)], [])
        parts = read_sheet(self.sheet.source._replace(root=root), limits).problems
        for _ in self.part.position[1:]:
            parts = parts[0].parts
        return parts[0]

    def matches(self, candidate: Part, measured: bool) -> bool:
        """Compare the asks whose work is measured, or else the others, which may need a whole state space."""
        questions = (question for below in candidate.walk() for question in below.questions())
        pairs = zip(questions, self.original, strict=True)
        return all(is_fair(old, ask.demands(case)) for (ask, case), old in pairs if bool(old.work) == measured)

    def judge(self, givens: Givens) -> Identities | None:
        """What a fair candidate poses. One that takes far more work than the original is not solved to the end."""
        identities: Identities = ()
        try:
            candidate = self.load(givens, self.limits._replace(search=min(self.limits.search, 2000 + 30 * self.work)))
            identities = tuple(problem.identity() for problem in instances(candidate))
            if len(identities) != len(self.first) or any(a == b for a, b in zip(identities, self.first, strict=True)):
                return None
            if identities not in self.verdicts:
                fair = self.matches(candidate, True) and self.matches(self.load(givens, self.limits), False)
                self.verdicts[identities] = fair
        except (SheetError, LimitError):
            self.verdicts[identities] = False
        return identities if self.verdicts[identities] else None

    def next(self) -> Givens | None:
        for misses in range(self.most_misses):
            if self.spares and misses >= self.patience:
                break
            givens: Givens = {}
            _draw(self.part, self.dice, {}, None, givens)
            if (text := repr(givens)) in self.tried:
                continue
            self.tried.add(text)
            if not (identities := self.judge(givens)):
                continue
            if not any(identity in used for identity, used in zip(identities, self.used, strict=True)):
                return self.take(identities, givens)
            if identities in self.turns:
                self.spares.append((identities, givens))
        if not self.spares:
            return None
        self.patience = MOST_MISSES_WITH_SPARES // 25
        self.spares.remove(spare := min(self.spares, key=lambda spare: self.turns[spare[0]]))
        return self.take(*spare)

    def take(self, identities: Identities, givens: Givens) -> Givens:
        self.turns[identities] += 1
        for identity, used in zip(identities, self.used, strict=True):
            used.add(identity)
        return givens

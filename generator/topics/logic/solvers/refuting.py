"""Finding some refutation quickly: set literals until a clause fails, then resolve backward."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from generator.topics.logic.solvers.derivations import Derivation, Effort, each_bit, opposite

# A literal that was made true, with the clause that forced it. A guess has none.
_Setting = tuple[int, Derivation | None]
_SHORT_CLAUSE_WEIGHT = 1024


def some_refutation(
    premises: Sequence[Derivation], effort: Effort, first_guess: int = 0
) -> Derivation | None:
    """None if the clauses have a model. Another order or first guess may give another proof."""
    return _Refuter(premises, effort).run(first_guess)


class _Refuter:
    def __init__(self, premises: Sequence[Derivation], effort: Effort) -> None:
        self.clauses = list(premises)
        self.known = {clause.bits: clause for clause in premises}
        self.effort = effort
        self.trail: list[_Setting] = []
        self.true = 0
        self.false = 0

    def run(self, first_guess: int) -> Derivation | None:
        if first_guess:
            self.set(first_guess, None)
        while True:
            failed = self.propagate()
            if failed:
                lemma = self.explain(failed)
                if not lemma.bits:
                    return lemma
                self.clauses.append(lemma)
            elif guess := self.guess():
                self.set(guess, None)
            else:
                return None

    def set(self, literal: int, reason: Derivation | None) -> None:
        self.trail.append((literal, reason))
        self.true |= literal
        self.false |= opposite(literal)

    def open_clauses(self) -> list[tuple[int, Derivation]]:
        """Those that are not yet true, each after the literals that it has left."""
        self.effort.spend(len(self.clauses))
        true, not_false = self.true, ~self.false
        return [(each.bits & not_false, each) for each in self.clauses if not each.bits & true]

    def propagate(self) -> Derivation | None:
        """A clause that fails. Literals are forced in rounds, which keeps their reasons short."""
        while True:
            forced = [pair for pair in self.open_clauses() if pair[0].bit_count() <= 1]
            if not forced:
                return None
            forced.sort(key=lambda pair: (pair[0] != 0, pair[1].bits.bit_count()))
            for literal, clause in forced:
                if not literal or literal & self.false:
                    return clause
                if not literal & self.true:
                    self.set(literal, clause)

    def guess(self) -> int:
        """The literal whose symbol is most often in short clauses, both ways. 0 if none is left."""
        weights: Counter[int] = Counter()
        for left, _ in self.open_clauses():
            self.effort.spend(left.bit_count())
            for literal in each_bit(left):
                weights[literal] += _SHORT_CLAUSE_WEIGHT >> left.bit_count()

        def promise(literal: int) -> int:
            return (weights[literal] + 1) * (weights[opposite(literal)] + 1)

        return max(weights, key=promise, default=0)

    def explain(self, failed: Derivation) -> Derivation:
        """Undo settings, resolving away the forced ones, back to the last guess that mattered."""
        while failed.bits:
            literal, reason = self.trail.pop()
            self.true ^= literal
            self.false ^= opposite(literal)
            if not literal & failed.opposite:
                continue
            if reason is None:
                break
            derived = failed.resolved_with(reason)
            failed = self.known.setdefault(derived.bits, derived)
        return failed

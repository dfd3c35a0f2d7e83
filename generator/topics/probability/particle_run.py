"""One run of a particle filter, which its asks share."""

from __future__ import annotations

from fractions import Fraction

from generator.core.errors import mistake
from generator.core.words import count, quote
from generator.topics.probability.hmm_run import HmmCase, moves_first
from generator.topics.probability.random_numbers import MOST_NUMBERS
from generator.topics.probability.solvers.particles import (
    Particles,
    numbers_needed,
    particle_filter,
)


class ParticleRun:
    """Raises `SheetError` if the numbers are too few, or if all weights are 0 at some step."""

    def __init__(self, case: HmmCase) -> None:
        problem, method = case.problem, case.method
        self.model, self.observations = problem.model, problem.seen
        self.takes_end = method.takes_end
        self.printer = method.printer(self.model.numbers(), chances=True)
        # A share is set beside a random number, which is a decimal.
        is_in_fractions = self.model.is_in_fractions
        self.printer_of_shares = self.printer if is_in_fractions else self.printer.in_decimals()
        self.size = len(method.particles)
        self.needed = numbers_needed(self.size, self.observations, moves_first(case))
        self._refuse_too_few(case)
        self.steps = particle_filter(
            self.model,
            self.observations,
            tuple(map(problem.names.index, method.particles)),
            iter(method.random),
            moves_first=moves_first(case),
            takes_end=method.takes_end,
        )
        if len(self.steps) < len(self.observations):
            seen, _ = problem.located[len(self.steps)]
            fault = f"every particle has weight 0 at step {len(self.steps) + 1:,}"
            fault += f", as none is in a state that can give {quote(str(seen))}"
            remedy = "change the particles, the numbers or that observation"
            raise mistake(method.at("particles"), f"{fault}; {remedy}")

    def _refuse_too_few(self, case: HmmCase) -> None:
        given = len(case.method.random)
        if given >= self.needed:
            return
        fault = f"this particle filter needs {count(self.needed, 'random number')}"
        fault += f", one for each move and each draw, and has {given:,}"
        remedy = f"add {self.needed - given:,} to `random`"
        if self.needed > MOST_NUMBERS:
            remedy = f"the limit is {MOST_NUMBERS:,}, so use fewer particles or steps"
        raise mistake(case.method.at("random" if given else "particles"), f"{fault}; {remedy}")

    def names(self, particles: Particles) -> list[str]:
        return [self.model.states[state] for state in particles]

    @property
    def counts(self) -> list[int]:
        """Those of the last particles, by state."""
        return list(map(self.steps[-1].resampled.count, range(len(self.model.states))))

    @property
    def estimate(self) -> list[Fraction]:
        return [Fraction(found, self.size) for found in self.counts]


def particle_run_of(case: HmmCase) -> ParticleRun:
    return case.remember(ParticleRun, lambda: ParticleRun(case))

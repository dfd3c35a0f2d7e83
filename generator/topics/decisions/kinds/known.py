"""What the kinds with a known model supply."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping

from generator.core.numbers import Exact
from generator.core.rounding import as_given
from generator.document.blocks import Paragraph
from generator.reading.names import tidy
from generator.topics.decisions.problem import DecisionProblem
from generator.topics.decisions.process import Process


class KnownModel(DecisionProblem):
    only_asks = ("values", "sweeps", "q-values", "policy", "policies")

    @property
    @abstractmethod
    def process(self) -> Process:
        """It is sound only once `check` has found nothing."""

    @property
    def rewards_to_start_from(self) -> Mapping[str, Exact]:
        """What `initial: rewards` means."""
        return self.process.rewards

    def state_named(self, text: str) -> str:
        """The state that someone means. A text that names none stays as it is."""
        return _in_any_case(text, self.process.states)

    def action_named(self, text: str, among: Iterable[str]) -> str:
        """As `state_named`."""
        return _in_any_case(text, among)

    def describe_discount(self) -> Paragraph:
        if self.discount == 1:
            return Paragraph("There is no discount: γ = 1.")
        return Paragraph(f"The discount is γ = {as_given(self.discount)}.")

    def placeholders(self) -> dict[str, str]:
        return {"discount": str(as_given(self.discount))}

    def identity(self) -> Hashable:
        return repr(self.process)


def _in_any_case(text: str, names: Iterable[str]) -> str:
    alike = [name for name in names if name.casefold() == tidy(text).casefold()]
    return alike[0] if len(alike) == 1 else text

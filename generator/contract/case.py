"""A case: one method applied to one instance."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from generator.contract.instance import Instance
from generator.contract.marks import Marked
from generator.contract.method import Method
from generator.core.errors import Mistake
from generator.core.limits import Limits
from generator.core.records import NamedTuple

if TYPE_CHECKING:
    from generator.core.dice import Dice

P = TypeVar("P", bound=Instance, covariant=True)
M = TypeVar("M", bound=Method, covariant=True)
T = TypeVar("T")


class Difficulty(NamedTuple):
    """What answering takes.

    A fair variant has about this `work`, the `same` outcomes, and all of `kept` that are true.
    `operations` is what finding this out took, where `work` does not tell. A variant `is_clear`
    of borderline cases even where the original is not.
    """

    work: int = 0
    same: tuple[object, ...] = ()
    kept: tuple[bool, ...] = ()
    operations: int = 0
    is_clear: bool = True


class Convention(NamedTuple):
    """A sentence that states one choice on which courses differ.

    A problem states the sentence that most of its parts have `about` that choice, and the other
    parts state their own. So it must read well alone, and before parts that it has no bearing on.
    Unless it `matters`, no other choice would change the answer or the working, and it is omitted.
    A worksheet has `in_full`, if there is that: a few words, which tell nothing of the run. It
    leaves out one that `defines` what a course teaches, such as A*.
    One that `goes_without_saying`, such as having no limit, is stated only to undo another.
    If it spells out the instance, `if_hidden` is the one for a worksheet that leaves that out,
    and is stated there even if it `defines`. With no `sentence`, it is only for worksheets.
    If it is `named_by` some words, it goes without saying where the question has one of them.
    If to know that it matters `is_telling` of the answer, a worksheet always has it.
    """

    about: str
    sentence: str
    matters: bool = True
    in_full: str = ""
    goes_without_saying: bool = False
    if_hidden: str = ""
    defines: bool = False
    named_by: tuple[str, ...] = ()
    is_telling: bool = False


class VaryingSetting(ABC):
    """A key of `solve` that poses the question as much as `given` does, so variants change it.

    Its `name` is also its placeholder.
    """

    name: ClassVar[str]

    @abstractmethod
    def vary(self, dice: Dice, problem: Instance) -> Any:
        """A new value as plain data, which suits the variant's own instance."""

    @abstractmethod
    def identity(self) -> Hashable:
        """Equal for two values that mean the same. Parts that share one do so in variants too."""

    @abstractmethod
    def in_words(self) -> str:
        """What its placeholder stands for."""

    @abstractmethod
    def is_quoted_in(self, text: str) -> bool:
        """Whether a text spells out its value."""


class Case(Generic[P, M]):
    """A subclass keeps each trace in a `cached_property`, so a solver runs once, on demand."""

    def __init__(self, problem: P, method: M, limits: Limits) -> None:
        self.problem = problem
        self.method = method
        self.limits = limits

    def check(self) -> Iterator[Mistake]:
        """Where the method does not suit the instance."""
        return iter(())

    def idle_keys(self, asks: Sequence[str]) -> dict[str, str]:
        """Keys of `given` that do nothing for these asks, with what to say if no part uses one."""
        return {}

    def conventions(self) -> list[Convention]:
        """The choices in force. Definitions that every course shares are not among them."""
        return []

    def alternatives(self) -> dict[str, Sequence[Any]]:
        """The values of the settings that `match` tries. Some may depend on the instance."""
        return self.method.alternatives()

    def opening(self) -> Marked | None:
        """A canvas that belongs to the instance, and so is printed with it."""
        return None

    def difficulty(self) -> Difficulty:
        """What a fair variant must have in common with this case."""
        return Difficulty()

    def varying_settings(self) -> list[VaryingSetting]:
        """The keys of `solve` that variants give new values."""
        return []

    def needs_thorough_variants(self) -> bool:
        """Whether the small changes that a kind prefers would leave the answers as they are."""
        return False

    @cached_property
    def _remembered(self) -> dict[Hashable, Any]:
        return {}

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """What shared code derives from this case, worked out once and kept like a trace."""
        if key not in self._remembered:
            self._remembered[key] = work_out()
        found: T = self._remembered[key]
        return found

    def forget(self) -> None:
        """Free the traces, which can be large. One that is needed again is worked out again."""
        for name in set(vars(self)) - {"problem", "method", "limits"}:
            delattr(self, name)


AnyCase = Case[Any, Any]

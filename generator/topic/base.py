"""The vocabulary of questions: a method applied to an instance is a case, and an ask gets one answer from it."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from generator.core.errors import Mistake
from generator.core.limits import Limits
from generator.core.words import listing
from generator.document.blocks import Figure
from generator.reading.model import Model
from generator.topic.forms import Form
from generator.topic.instance import Instance
from generator.topic.page import Page

Json = Any
Extent = Literal["line", "argument", "list", "table", "tree"]


class Difficulty(NamedTuple):
    """What answering takes. A fair variant has about this `work`, the `same` outcomes, and all of `kept` that hold."""

    work: int = 0
    same: tuple[object, ...] = ()
    kept: tuple[bool, ...] = ()
    operations: int = 0  # what finding this out took, where `work` does not tell


class Method(Model):
    """A `solve` mapping."""

    only_for: ClassVar[
        Mapping[str, Collection[str]]
    ] = {}  # settings, with the algorithms that use them

    def check(self) -> Iterator[Mistake]:
        return self.unused()

    def tighten(self, *names: str) -> str:
        """Advice to set one of these limits, or to lower those that are set."""
        if lowered := [f"`{name}`" for name in names if name in self.typed]:
            return f"lower {listing(lowered, 'or')}"
        return f"set {listing((f'`{name}`' for name in names), 'or')}"

    def unused(self) -> Iterator[Mistake]:
        algorithm = self.setting("algorithm")
        for name, users in self.only_for.items():
            if name in self.typed and algorithm not in users:
                whose = (
                    f"`{algorithm}` does not use `{name}`"
                    if algorithm
                    else f"`{name}` needs an algorithm"
                )
                remedy = f"remove it, or set `algorithm` to {listing((f'`{user}`' for user in users), 'or')}"
                yield Mistake(
                    self.entries[name][0].place if name in self.entries else self.place,
                    f"{whose}; {remedy}",
                )


class Case:
    """Runs each solver at most once, and only when an ask needs its trace."""

    def __init__(self, problem: Instance, method: Method, limits: Limits) -> None:
        self.problem = problem
        self.method = method
        self.limits = limits

    def check(self) -> Iterator[Mistake]:
        """Where the method does not suit the instance."""
        return iter(())

    def forget(self) -> None:
        """Free the traces, which can be large. One that is needed after all is worked out again."""
        for name in set(vars(self)) - {"problem", "method", "limits"}:
            delattr(self, name)

    def conventions(self) -> list[str]:
        raise NotImplementedError

    def introduce(self, page: Page) -> None:
        """Print what the family adds to the instance's own description."""

    def difficulty(self) -> Difficulty:
        raise NotImplementedError

    def needs_thorough_variants(self) -> bool:
        """Whether the small changes that a kind prefers would leave this method's answers as they are."""
        return False

    def need_algorithm(self, *algorithms: str) -> str:
        if self.method.setting("algorithm") in algorithms:
            return ""
        others = f" (or {listing(algorithms[1:], 'or')})" if algorithms[1:] else ""
        return f"a method; write `solve: {{algorithm: {algorithms[0]}}}`{others}"


C = TypeVar("C", bound=Case)


class Ask(Generic[C]):
    name: ClassVar[str]
    spellings: ClassVar[tuple[str, ...]] = ()
    extent: ClassVar[Extent] = "line"  # how much room the answer takes
    example: ClassVar[str] = ""  # of a typed answer's form; empty if the answer is a drawing
    same_in_variants: ClassVar[bool] = (
        False  # fairness, or the way kinds vary, keeps the answer as it is
    )

    def question(self, case: C) -> str:
        """Printed when the part has no `text`."""
        raise NotImplementedError

    def needs(self, case: C) -> str:
        """What the sheet must add before this can be asked, and how."""
        return ""

    def conventions(self, case: C) -> list[str]:
        return case.conventions()

    def value(self, case: C) -> Json:
        raise NotImplementedError

    def explain(self, case: C, page: Page) -> None:
        raise NotImplementedError

    def size(self, case: C) -> int:
        """How many items or nodes the answer has, which sets the room for it."""
        return len(self.value(case) or ())

    def blank(self, case: C) -> Figure | None:
        """The figure that a student marks the answer on."""
        return None

    def tree_marked(self, case: C) -> Hashable:
        """Which tree the answer is, or is marked on, if any. Asks on one tree give the same value."""
        return None

    def difficulty(self, case: C) -> Difficulty:
        return case.difficulty()

    def form(self, case: C) -> Form[Any]:
        """The type of its answer."""
        raise NotImplementedError

    def accepts(self, case: C, theirs: Any, right: Any) -> bool:
        return self.form(case).same(theirs, right)

    def fault(self, case: C, theirs: Any, right: Any) -> str:
        """What is wrong with an answer, short of giving the right one."""
        return ""

    def step_fault(self, case: C, step: int, theirs: Any) -> str:
        """Why `theirs` is wrong at this index of a sequence that is right up to there."""
        return ""


class Family(NamedTuple):
    name: str
    method: type[Method]
    case: type[Case]
    asks: Sequence[Ask[Any]]

    def ask(self, name: str) -> Ask[Any] | None:
        return next((ask for ask in self.asks if ask.name == name), None)

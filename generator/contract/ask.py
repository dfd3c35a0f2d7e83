"""An ask: one question that can be put to a case."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Any, ClassVar, Generic, Literal, TypeVar

from generator.contract.case import AnyCase, Convention, Difficulty
from generator.contract.forms import Form
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Steps
from generator.core.records import NamedTuple
from generator.document.blocks import Choices, Figure, Table
from generator.document.prose import Text

Json = Any
# Ends a question whose explanation a person marks.
EXPLAIN = " Explain."
C = TypeVar("C", bound=AnyCase)


def without_explain(question: Text) -> Text:
    """The question alone, for a part that gives no points for an explanation."""
    return question.removesuffix(EXPLAIN) if isinstance(question, str) else question


class RoomNeeded(NamedTuple):
    """What a student needs on a worksheet to answer.

    `size` counts the items of a list, the rows of a table or the nodes of a tree. `blank` is a
    figure to mark or a table to fill in, in place of that room. If the answer is a canvas or goes
    on one, `canvas` is its subject: once a student has drawn that, little more is needed. `given`
    is what the question starts from beyond its instance, to be shown above the room.
    If the `blank_is_working`, the answer still needs its room. Where the instance gives away
    another answer, so may its blank, and `bare_blank` takes its place. A blank for the answer may
    leave its `working` to be done below it. A part has one room for that, unless another of its
    blanks has the working within it.
    """

    extent: Literal["line", "argument", "list", "table", "tree"]
    size: int = 0
    blank: Figure | Table | Choices | None = None
    canvas: Hashable = None
    given: Figure | Table | None = None
    blank_is_working: bool = False
    bare_blank: Table | None = None
    working: Literal["none", "below", "within"] = "none"
    keeps_caption: bool = False  # whether a blank figure's own caption says how to fill it in


class Ask(ABC, Generic[C]):
    """A subclass sets `name` and `example` as plain attributes."""

    spellings: ClassVar[tuple[str, ...]] = ()
    # A drawn answer is left for a person to mark, unless it is typed in.
    is_drawn: ClassVar[bool] = False
    # One that is as easily typed as drawn is asked for in a blank answers file, and likewise left.
    may_be_drawn: ClassVar[bool] = False
    # Whether fairness, or the way that kinds vary, keeps the answer as it is.
    same_in_variants: ClassVar[bool] = False
    # Whether a convention that leaves `value` as it is cannot explain a wrong answer. It is not
    # so if an answer may say more, such as where a climb gets stuck. It only saves time.
    value_says_all: ClassVar[bool] = False
    # What only the author's `text` can tell, here or in a part above, if anything.
    needs_text: ClassVar[str] = ""
    # Why a part that asks this can have no variants, if it cannot.
    why_fixed: ClassVar[str] = ""

    @property
    @abstractmethod
    def name(self) -> str:
        """As typed under `ask`."""

    @property
    @abstractmethod
    def example(self) -> str:
        """How to type an answer, in a phrase that can follow "expected"."""

    def example_for(self, case: C) -> str:
        """The example as it is shown, for an ask whose answer is typed differently by case."""
        return self.example

    @abstractmethod
    def question(self, case: C) -> Text:
        """Printed when the part has no `text`."""

    def question_after(self, case: C, previous: object) -> Text:
        """The question, where it follows that of the ask `previous` in one part."""
        return self.question(case)

    def premises(self, case: C) -> list[Text]:
        """Settings that pose the question. They are printed with it, or after the author's own."""
        return []

    @abstractmethod
    def value(self, case: C) -> Json:
        """The answer, as `solve --json` prints it."""

    @abstractmethod
    def explain(self, case: C, figure: Placed) -> Steps:
        """The answer and its working, for the key. `figure` says where its own figure went."""

    @abstractmethod
    def form(self, case: C) -> Form[Any]:
        """The answer's type. It must read `value`, and what a student would type."""

    @abstractmethod
    def room(self, case: C) -> RoomNeeded:
        """What the worksheet gives a student to answer in."""

    def figure(self, case: C) -> Drawn | Marked | None:
        """The figure that the answer is on in the key, if any."""
        return None

    def asks_for_figure(self, case: C) -> bool:
        """Whether that figure is the answer, and so is drawn even where the working is brief."""
        return self.is_drawn or self.may_be_drawn

    def withholds(self, case: C) -> Iterable[Hashable]:
        """What would give the answer away.

        A worksheet omits each figure that `reveals` one, and gives them to `describe_without`.
        """
        return ()

    def needs(self, case: C) -> str:
        """What the sheet must add before this can be asked, and how."""
        return ""

    def conventions(self, case: C) -> list[Convention]:
        """Those that bear on this answer."""
        return case.conventions()

    def difficulty(self, case: C) -> Difficulty:
        """What a fair variant must have in common with this question."""
        return case.difficulty()

    def accepts(self, case: C, theirs: Any, right: Any) -> bool:
        """Whether an answer is right. Both are as `form` reads them."""
        return self.form(case).same(theirs, right)

    def credit(self, case: C, theirs: Any, right: Any) -> Fraction:
        """The share of the points that a wrong answer earns, which is less than 1.

        If several answers are right, it must not depend on which of them `right` is.
        """
        return self.form(case).credit(theirs, right)

    def fault(self, case: C, theirs: Any, right: Any) -> str:
        """What is wrong with an answer, short of giving the right one."""
        return ""

    def step_fault(self, case: C, step: int, theirs: Any) -> str:
        """Why `theirs` is wrong at this index of a sequence that is right up to there."""
        return f"{theirs} does not come next"


AnyAsk = Ask[Any]
Question = tuple[AnyAsk, AnyCase]

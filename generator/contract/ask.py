"""An ask: one question that can be put to a case."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from typing import Any, ClassVar, Generic, Literal, TypeVar

from generator.answers.shape import Json, Judgement, Shape
from generator.contract.case import AnyCase, Convention, Difficulty
from generator.contract.comparing import SideBySide
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Steps
from generator.core.errors import Place
from generator.core.records import NamedTuple
from generator.core.words import capital
from generator.document.blocks import Choices, Figure, Table
from generator.document.prose import Text
from generator.reading.nodes import Node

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
    Where the instance gives away another answer, so may its blank; `bare_blank` takes its place.

    The `working` may go `below` the blank, in a room that the part's asks share, or `within` it
    beside the answer. If it goes `on the blank`, the answer still needs its room.
    Long working below takes several `shares` of the usual room.
    """

    extent: Literal["line", "argument", "list", "table", "tree"]
    size: int = 0
    blank: Figure | Table | Choices | None = None
    canvas: Hashable = None
    given: Figure | Table | None = None
    bare_blank: Table | None = None
    working: Literal["none", "below", "within", "on the blank"] = "none"
    shares: int = 1


class Ask(ABC, Generic[C]):
    """A subclass sets `name` and `example` as plain attributes."""

    spellings: tuple[str, ...] = ()
    # A drawing is left for a person to mark, unless it is typed in. A blank answers file asks for
    # one only if it is as easily typed. One that is typed `in words` may have no number in it.
    drawn: ClassVar[Literal["never", "or typed", "or in words", "always"]] = "never"
    # Whether fairness, or the way that kinds vary, keeps the answer as it is.
    same_in_variants: bool = False
    # What only the author's `text` can tell, here or in a part above, if anything.
    needs_text: ClassVar[str] = ""
    # Whether `of` names what it `needs`, so that only the ask without `of` lacks that.
    of_meets_needs: ClassVar[bool] = False
    # Why a part that asks this can have no variants, if it cannot.
    why_fixed: str = ""

    @property
    @abstractmethod
    def name(self) -> str:
        """As typed under `ask`."""

    @property
    def title(self) -> str:
        """Over its box on a screen, where a part has several."""
        return capital(self.name.replace("-", " "))

    def suits(self, case: C) -> bool:
        """Whether it takes the place of an ask of the same name that its topic lists earlier."""
        return True

    @abstractmethod
    def question(self, case: C) -> Text:
        """Printed when the part has no `text`."""

    def question_after(self, case: C, previous: object) -> Text:
        """The question, where it follows that of the ask `previous` in one part."""
        return self.question(case)

    def question_in_short(self, case: C, request: str) -> list[str]:
        """The sentences that a part still needs, if the `request` above it puts the question."""
        return []

    def premises(self, case: C, has_figures: bool) -> list[Text]:
        """Settings that pose the question. They are printed with it, or after the author's own.

        Unless the part `has_figures`, they must say everything in words.
        """
        return []

    def hands_out(self, case: C) -> Table | None:
        """A premise that is a table. It is printed under the question."""
        return None

    def left_unsaid(self, case: C, text: str) -> list[Text]:
        """More premises, for what our question names and an author's `text` does not."""
        return []

    @abstractmethod
    def value(self, case: C) -> Json:
        """The answer, as `solve --json` prints it."""

    @abstractmethod
    def explain(self, case: C, figure: Placed) -> Steps:
        """The answer and its working, for the key. `figure` says where its own figure went."""

    @abstractmethod
    def shape(self, case: C) -> Shape[Any]:
        """The answer's type. It is made from the question, and never from the answer."""

    def pointed(self, case: C, of: Node) -> Ask[C] | None:
        """The ask that `of` makes of this one. Without one, a table by name is still narrowed."""
        return None

    def side_by_side(self, case: C) -> SideBySide | None:
        """How the key compares its part with those beside it, if it does."""
        return None

    def room(self, case: C) -> RoomNeeded:
        """What the worksheet gives a student to answer in."""
        shape = self.shape(case)
        if blank := shape.blank():
            return RoomNeeded("table", len(blank.rows), blank)
        return RoomNeeded("list", len(self.value(case))) if shape.is_list else RoomNeeded("line")

    def figure(self, case: C) -> Drawn | Marked | None:
        """The figure that the answer is on in the key, if any."""
        return None

    def asks_for_figure(self, case: C) -> bool:
        """Whether that figure is the answer, and so is drawn even where the working is brief."""
        return self.drawn != "never"

    def withholds(self, case: C) -> Iterable[Hashable]:
        """What would give the answer away.

        A worksheet omits each figure that `reveals` one, and gives them to `describe_without`.
        """
        return ()

    def needs(self, case: C) -> str:
        """What the sheet must add before this can be asked, and how."""
        return ""

    def place_of_need(self, case: C) -> Place | None:
        """Where the sheet must change for what it `needs`, if not at the ask itself."""
        return None

    def conventions(self, case: C) -> list[Convention]:
        """Those that bear on this answer."""
        return case.conventions()

    def difficulty(self, case: C) -> Difficulty:
        """What a fair variant must have in common with this question."""
        return case.difficulty()

    def judge(self, case: C, theirs: Any, right: Any) -> Judgement:
        """How an answer compares with `value`, where both are as the shape has them.

        An ask overrides this if other answers are right too, or say more than `value` does.
        """
        return self.shape(case).compare(theirs, right)

    def other_answers(self, case: C) -> list[Any] | None:
        """For a quiz that marks each box alone: right answers with values that `value` lacks.

        They are as the shape has them. Options of a menu and roundings need no mention. It is
        None if what is right in one box depends on another, or cannot be listed.
        """
        return []

    def fault(self, case: C, theirs: Any, right: Any) -> str:
        """Why an answer is wrong, in better words than the shape's. It gives nothing away."""
        return ""

    def step_fault(self, case: C, step: int, theirs: Any) -> str:
        """The same, for `theirs` at this index of a sequence that is right up to there."""
        return ""


AnyAsk = Ask[Any]
Question = tuple[AnyAsk, AnyCase]

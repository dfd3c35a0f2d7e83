"""The assignment to hand out. No ask explains anything here, so no answer can reach the page."""

from __future__ import annotations

from collections.abc import Hashable
from math import ceil

from generator.compose.blanks import add_blank, has_many_squares, is_abridged, repeats_work
from generator.compose.conventions import Known
from generator.compose.document import Above, Composer
from generator.compose.hiding import hidden_instances, is_safe, with_numbers_kept, with_versions
from generator.compose.instances import describe_all, differ_only_in_query, without_stand_ins
from generator.compose.naming import part_name
from generator.compose.page import Gap
from generator.contract.ask import RoomNeeded
from generator.contract.instance import Instance
from generator.contract.marks import Marked
from generator.core.errors import mistake
from generator.document.blocks import Block, Choices, Figure, Paragraph, Room, Table
from generator.document.prose import Text
from generator.spec.additions import added_keys
from generator.spec.keys import LINE_HEIGHT, PAGE_HEIGHT
from generator.spec.sheet import Part, Sheet
from generator.spec.withholding import Hidden, answers_to_hide, title_and_text_for_students

# Room comes in a few sizes only, so that it cannot tell the length of an answer.
_SIZES = tuple(LINE_HEIGHT * lines for lines in (3, 6, 10, 15, 21, 42))
_FIXED_HEIGHTS = {"line": 2 * LINE_HEIGHT, "argument": 5 * LINE_HEIGHT}
# The height that an answer of each extent starts with, and what each of its items adds.
_GROWING_HEIGHTS = {"list": (0, 5), "table": (60, 16), "tree": (130, 6)}
_CHARACTERS_PER_LINE = 50
_MOST_LINES_FOR_POINTS = 15
_MOST_ROOM_KEPT_WITH_TABLE = 6 * LINE_HEIGHT
_ROOM_TO_WORK = 5 * LINE_HEIGHT
_ROOM_TO_FORMULATE = 10 * LINE_HEIGHT


def _rounded(height: int) -> int:
    return next((size for size in _SIZES if size >= height), _SIZES[-1])


def _height(needed: RoomNeeded) -> int:
    if needed.extent in _FIXED_HEIGHTS:
        return _FIXED_HEIGHTS[needed.extent]
    base, per_item = _GROWING_HEIGHTS[needed.extent]
    return _rounded(base + per_item * needed.size)


def height_for_prose(part: Part) -> int:
    """The room for a question that a person answers in words."""
    keys = part.keys
    if keys.correct:
        return 0  # an `answer` beside it is the key's reason for it
    if keys.hide_given and not part.asks and not part.parts:
        return _ROOM_TO_FORMULATE
    least = 0
    if keys.text and keys.points and not part.asks and not part.parts:
        a_line_for_each_point = LINE_HEIGHT * min(int(keys.points), _MOST_LINES_FOR_POINTS)
        least = max(_FIXED_HEIGHTS["argument"], a_line_for_each_point)
    if keys.answer:
        return max(least, _rounded(LINE_HEIGHT * len(keys.answer.source) // _CHARACTERS_PER_LINE))
    return least


def _together(heights: list[int]) -> int:
    """Answers share their room, so all but the tallest get two thirds of their own."""
    *others, tallest = sorted(heights)
    return tallest + sum(others) * 2 // 3


class WorksheetComposer(Composer):
    """Under each question goes room to answer, or a blank to mark or fill in."""

    worksheet = True

    def __init__(self, sheet: Sheet, conventions: Known | None = None) -> None:
        super().__init__(sheet, conventions)
        # Of the problem being written:
        self.at_hand: set[Hashable] = set()  # the canvases that a student has or can draw
        self.withheld: set[Hashable] = set()  # what its figures must not reveal
        self.named: set[Instance] = set()  # those of the hidden instances that have `hide-given`
        self.hidden_blocks: list[Block] = []  # all that describes them
        self.without_arcs: set[Instance] = set()  # those of the hidden that keep their numbers
        self.numbered: Instance | None = None  # the last of those whose numbers were all printed
        self.numbers: list[Block] = []  # the last that were printed, all or only the added
        self.problem = sheet.problems[0]
        self.givens: dict[Table, Part] = {}  # tables that questions start from, and where they are
        self.worked_in: list[tuple[Table, Part]] = []  # blanks that are only for working
        self.answers: Hidden = {}  # that each must not give away

    def begin(self, problem: Part) -> None:
        self.problem, self.givens, self.worked_in, self.numbered = problem, {}, [], None
        self.at_hand = set()
        self.withheld = set()
        for part in problem.walk():
            for ask, case in part.questions():
                self.withheld.update(ask.withholds(case))
        self.named = hidden_instances(problem)
        self.hidden = with_versions(problem, self.named)
        self.without_arcs, self.numbers = with_numbers_kept(problem, self.hidden), []
        descriptions = describe_all(list(problem.walk())) if self.hidden else {}
        self.hidden_blocks = [block for each in self.named for block in descriptions[each]]
        self.answers = answers_to_hide(problem, only_own=False)
        super().begin(problem)

    def title_and_text(self, part: Part) -> tuple[str, Text | None]:
        return title_and_text_for_students(part, self.answers)

    def gives_away(self, block: Block) -> bool:
        return isinstance(block, Figure) and block.reveals in self.withheld

    def printable(self, instance: Instance, description: list[Block]) -> list[Block]:
        if instance in self.named:
            return []
        if instance in self.hidden:
            facts = without_stand_ins(description)
            return [fact for fact in facts if is_safe(fact, self.hidden_blocks)]
        if not any(map(self.gives_away, description)):
            description = without_stand_ins(description)
        hidden = [block for block in self.hidden_blocks if not isinstance(block, Paragraph)]
        return [b for b in description if b not in hidden and not self.gives_away(b)]

    def opening(self, part: Part) -> Marked | None:
        """It is left out if the first question has a copy of it to mark."""
        opening = super().opening(part)
        if not opening or part.subject() in self.hidden:
            return None
        subject = opening.canvas.subject
        self.at_hand.add(subject)
        first = next((below for below in part.walk() if below.asks), part)
        return None if self.has_copy(first, subject) else opening

    def has_copy(self, part: Part, subject: Hashable) -> bool:
        """Whether a question has a copy of a canvas to mark."""
        rooms = (ask.room(case) for ask, case in part.questions())
        return any(self.blank_for(room, part) and room.canvas == subject for room in rooms)

    def is_in_a_blank(self, table: Table, part: Part) -> bool:
        blanks = (self.blank_for(ask.room(case), part) for ask, case in part.questions())
        tables = (blank for blank in blanks if isinstance(blank, Table))
        width = len(table.header)
        return any(tuple(row[:width] for row in each.rows) == table.rows for each in tables)

    def respond(self, part: Part, above: Above, conventions: Gap) -> None:
        """Asks of one part that mark the same figure share one copy."""
        self.refuse_untold_addition(part)
        self.show_given(part)
        self.page.add(conventions)
        blanks: list[Block] = []
        heights = [height_for_prose(part)]
        rooms = [ask.room(case) for ask, case in part.questions()]
        answers = [
            self.blank_for(needed, part) for needed in rooms if needed.working != "on the blank"
        ]
        for needed in rooms:
            blank = self.blank_for(needed, part)
            is_working = needed.working == "on the blank"
            if not blank or is_working:
                heights.append(self.height_for(needed))
            if not blank or (is_working and is_abridged(blank, answers)):
                continue
            add_blank(blanks, self.working_blank(blank, part) if is_working else blank)
        workings = {needed.working for needed in rooms}
        has_blank = any(not isinstance(blank, Paragraph) for blank in blanks)
        if has_blank and "below" in workings and "within" not in workings:
            heights.append(_ROOM_TO_WORK * max(needed.shares for needed in rooms))
        for blank in blanks:
            self.page.add(blank)
            self.page.flush()

        room = _together(heights) if part.keys.room is None else part.keys.room
        pages = ceil(room / PAGE_HEIGHT)
        # Together they could fill a page, and leave a hole on the one before.
        has_table = any(isinstance(blank, Table) for blank in blanks)
        has_large_figure = any(map(has_many_squares, blanks))
        stands_apart = has_large_figure or (has_table and room > _MOST_ROOM_KEPT_WITH_TABLE)
        for page in range(pages):
            continued = stands_apart or page > 0
            self.page.add(Room(room // pages, part.keys.room is not None, continued, part.label))

    def working_blank(self, blank: Block, part: Part) -> Block:
        """A blank that is only for working, or a pointer to where that work has been done."""
        if not isinstance(blank, Table) or not part.case:
            return blank
        for earlier, other in self.worked_in:
            if other is part or not other.case:
                continue
            is_same = other.case is part.case and blank == earlier
            is_alike = differ_only_in_query(part.case.problem, other.case.problem)
            if is_same or (is_alike and repeats_work(blank, earlier)):
                return Paragraph(f"Work in the table of {part_name(self.problem, other, part)}.")
        self.worked_in.append((blank, part))
        return blank

    def numbers_for(self, part: Part) -> list[Block]:
        """What its questions need of a net whose arcs are hidden."""
        kept = (each for each in part.questions() if each[1].problem in self.without_arcs)
        return next(filter(None, (case.problem.numbers_for(ask.name) for ask, case in kept)), [])

    def refuse_untold_addition(self, part: Part) -> None:
        """Only the author's words can tell what a part adds to a hidden instance."""
        if not part.case or part.keys.text or not self.hides_names(part):
            return
        if added_keys(type(part.case.problem), part.keys.given):
            fault = "`hide-given` keeps what this part adds off the worksheet"
            raise mistake(part.keys.at("given"), f"{fault}; say what it adds in its `text`")

    def hides_names(self, part: Part) -> bool:
        """Whether a blank or a menu would tell a student more than the page does."""
        return part.subject() in self.hidden and not self.numbers_for(part)

    def show_given(self, part: Part) -> None:
        """Print what the part's questions start from, once each."""
        self.show_numbers(part)
        if part.subject() in self.hidden or part.subject() in self.discreet:
            return
        for given in dict.fromkeys(ask.room(case).given for ask, case in part.questions()):
            if isinstance(given, Table) and self.givens.setdefault(given, part) is not part:
                name = part_name(self.problem, self.givens[given], part)
                self.page.add(Paragraph(f"Start from the table given in {name}."))
            elif given and not self.gives_away(given):
                self.page.add(given)
                self.page.flush()

    def show_numbers(self, part: Part) -> None:
        """Of a net whose arcs are hidden. If it only has more variables, theirs are enough."""
        numbers = self.numbers_for(part)
        if not numbers or not part.case:
            return
        added = part.case.problem.numbers_after(self.numbered) if self.numbered else None
        if added is None:
            self.numbered = part.case.problem
        else:
            numbers = added
        if numbers and numbers != self.numbers:
            self.numbers = numbers
            self.page.add(*numbers)

    def blank_for(self, needed: RoomNeeded, part: Part) -> Block | None:
        """What a student marks or fills in, unless it would show what must not be shown.

        A figure that is filled in after working has a caption that says how.
        """
        blank = needed.blank
        if isinstance(blank, Choices):
            return blank
        if part.subject() in self.discreet:
            blank = needed.bare_blank
        if not blank or self.gives_away(blank) or self.hides_names(part):
            return None
        if isinstance(blank, Figure) and needed.working != "below":
            return blank._replace(caption="Mark your answer here.")
        return blank

    def height_for(self, needed: RoomNeeded) -> int:
        """An answer that goes on a canvas at hand needs little more."""
        if needed.canvas in self.at_hand:
            return LINE_HEIGHT if needed.extent == "tree" else _FIXED_HEIGHTS["line"]
        if needed.canvas is not None and needed.extent == "tree":
            self.at_hand.add(needed.canvas)
        return _height(needed)

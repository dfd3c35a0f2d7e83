"""One problem of one sheet as Moodle questions: one with boxes, and one that a person marks."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Literal

from markupsafe import Markup

from generator.backends.html.render import fragment
from generator.backends.html.text import to_html
from generator.classroom.grading.solved import solved
from generator.classroom.moodle.cloze import FILES, inert
from generator.classroom.moodle.forms import ClozeForm, form_for, refuse_free_text
from generator.classroom.moodle.probing import AnswerProbe, NeedsAPerson
from generator.classroom.moodle.weights import slot_mark, weights_for
from generator.compose.answer_page import AnswerPageComposer
from generator.compose.key import KeyComposer
from generator.core.records import NamedTuple
from generator.document.blocks import AnswerBox, Block, Heading, Room
from generator.document.inputs import TextBox
from generator.spec.points import Share, points_in_words, shares
from generator.spec.sheet import Part, Sheet

QuestionKind = Literal["cloze", "essay", "description"]
AnswerName = tuple[str, str]  # a part's id, and an ask's name or else nothing

_ELSEWHERE = {
    "cloze": "Not answered here: it is in this problem’s written question.",
    "essay": "Not answered here: it is shown only as background.",
}
_STANDS_ALONE = "Work from what is given here. It may differ from another question of this quiz."


class MoodleText(NamedTuple):
    """HTML as Moodle takes it, and the pictures that it cites, by name."""

    html: str
    files: dict[str, bytes]


class MoodleQuestion(NamedTuple):
    """`key` is the worked key of its whole problem."""

    kind: QuestionKind
    points: Fraction
    text: MoodleText
    key: MoodleText
    takes_files: bool = False


class WrittenAnswer(NamedTuple):
    """An answer that is left for a person. `label` is as in `2(a) proof`."""

    label: str
    reason: str


class _Wanted(NamedTuple):
    """One answer that a problem asks for. A person marks one that has no `form`."""

    part: Part
    box: AnswerBox
    worth: Fraction
    form: ClozeForm | None


class _QuizComposer(AnswerPageComposer):
    """Composes one problem of a sheet."""

    def __init__(self, sheet: Sheet, problem: Part) -> None:
        super().__init__(sheet._replace(problems=[problem]))
        self.shares = {share.part.position: share for share in shares(sheet)}


class ProblemExport:
    """Answers that are `written` already stay so, and any that must be are added to those."""

    def __init__(self, sheet: Sheet, problem: Part, written: dict[AnswerName, WrittenAnswer]):
        self.problem = problem
        self.written = written
        self.has_points = bool(sheet.points)
        composer = _QuizComposer(sheet, problem)
        runs = _by_part(composer.document().blocks)
        self.runs = list(zip(problem.walk(), runs, strict=True))
        self.wanted: list[_Wanted] = []
        with sheet.collecting():
            for part, run in self.runs:
                with part.solving():
                    self.wanted += self._wanted_in(run, composer.shares[part.position])
        key = KeyComposer(composer.sheet, composer.conventions).document()
        self.key = _printed(key.blocks)

    def _wanted_in(self, run: list[Block], share: Share) -> Iterator[_Wanted]:
        part = share.part
        worths = dict(zip((ask.name for ask in part.asks), share.worths(), strict=True))
        for box in (box for room in run if isinstance(room, Room) for box in room.boxes):
            form = None
            if (part.id, box.ask) not in self.written:
                try:
                    form = _form(part, box)
                except NeedsAPerson as reason:
                    why = "a drawing" if box.is_drawn else str(reason)
                    label = f"{box.label} {box.ask}".strip()
                    self.written[part.id, box.ask] = WrittenAnswer(label, why)
            worth = worths.get(box.ask, share.points - sum(worths.values()))
            yield _Wanted(part, box, worth, form)

    def questions(self) -> Iterator[MoodleQuestion]:
        boxed = [each for each in self.wanted if each.form]
        if boxed:
            forms = [(each.worth, each.form) for each in boxed if each.form]
            weights = weights_for([(worth, form.boxes) for worth, form in forms])
            texts = [form.written(own) for (_, form), own in zip(forms, weights, strict=True)]
            yield self._question("cloze", boxed, texts)
        if essays := [each for each in self.wanted if not each.form]:
            question = self._question("essay", essays, [inert(self._prompt(e)) for e in essays])
            yield question._replace(takes_files=any(each.box.is_drawn for each in essays))
        if not self.wanted:
            text = _printed([block for _, run in self.runs for block in run])
            yield MoodleQuestion("description", Fraction(0), text, self.key)

    def _prompt(self, wanted: _Wanted) -> Markup:
        """What to write in the essay's one box."""
        box = wanted.box
        words = "Write your answer in the box below."
        if box.is_drawn:
            words = "Attach a picture of your drawing, or describe it in the box below."
        elif not box.ask and wanted.part.asks:
            words = "In the box below, state your answer and explain it."
        elif isinstance(box.input, TextBox) and box.input.form:
            words = f"In the box below, write {box.input.form}."
        return Markup("<p><em>{}</em></p>").format(to_html(words))

    def _question(
        self, kind: QuestionKind, here: list[_Wanted], answers: Sequence[str]
    ) -> MoodleQuestion:
        """The parts before the last that is answered `here` stay, since it may build on them."""
        pieces: list[MoodleText] = []
        if kind == "essay" and len(here) < len(self.wanted) and self.problem.subject():
            pieces.append(_note(_STANDS_ALONE))
        for part, run in self.runs:
            if part.position > here[-1].part.position:
                break
            pieces.append(_printed(self._posed(part, run, here)))
            for wanted, answer in zip(here, answers, strict=True):
                if wanted.part is part:
                    pieces.append(MoodleText(inert(_title(wanted.box)) + answer, {}))
            pieces += map(_note, self._left_out(kind, part, here))
        files = {name: data for piece in pieces for name, data in piece.files.items()}
        text = MoodleText("\n".join(piece.html for piece in pieces), files)
        return MoodleQuestion(kind, self._mark(kind), text, self.key)

    def _mark(self, kind: QuestionKind) -> Fraction:
        """The written question has the rest of the problem's, so that rounding loses nothing."""
        whole = slot_mark(_points(self.wanted))
        boxed = min(whole, slot_mark(_points([each for each in self.wanted if each.form])))
        return boxed if kind == "cloze" else whole - boxed

    def _posed(self, part: Part, run: list[Block], here: list[_Wanted]) -> Iterator[Block]:
        """A heading has only the points that can be earned here."""
        depth = len(part.position)
        below = [each for each in here if each.part.position[:depth] == part.position]
        for block in run:
            if isinstance(block, Heading):
                is_shown = self.has_points and below and (block.points or not block.level)
                yield block._replace(points=points_in_words(_points(below)) if is_shown else "")
            elif not isinstance(block, Room):
                yield block

    def _left_out(self, kind: QuestionKind, part: Part, here: list[_Wanted]) -> Iterator[str]:
        """What a part asks for that is not answered in this question."""
        own = [each for each in self.wanted if each.part is part]
        answered = {each.box.ask for each in here if each.part is part}
        others = [each for each in own if each.box.ask not in answered]
        if others and not answered:
            yield _ELSEWHERE[kind]
        elif kind == "cloze":
            for each in others:
                yield f"{each.box.title}: write it in this problem’s written question, not here."
        elif others and "" not in answered:
            yield "The rest of this part is not answered here."


def _form(part: Part, box: AnswerBox) -> ClozeForm:
    """Raises `NeedsAPerson`."""
    if not box.ask:
        raise NeedsAPerson("an explanation" if part.asks else "an essay")
    ask, case = next(each for each in part.questions() if each[0].name == box.ask)
    if ask.drawn == "always":
        raise NeedsAPerson("a drawing")
    question = solved(ask, case)
    if box.input != question.shape.input():
        raise NeedsAPerson("its boxes would show what `hide-given` hides")
    refuse_free_text(box.input)
    return form_for(box.input, AnswerProbe(question))


def _by_part(blocks: list[Block]) -> list[list[Block]]:
    runs: list[list[Block]] = []
    for block in blocks:
        if isinstance(block, Heading):
            runs.append([])
        runs[-1].append(block)
    return runs


def _points(answers: list[_Wanted]) -> Fraction:
    return sum((each.worth for each in answers), Fraction(0))


def _title(box: AnswerBox) -> Markup:
    return Markup("<div><strong>{}.</strong></div>").format(box.title)


def _note(words: str) -> MoodleText:
    return MoodleText(inert(Markup("<p><em>{}</em></p>").format(words)), {})


def _printed(blocks: Iterable[Block]) -> MoodleText:
    markup, files = fragment(blocks, FILES)
    return MoodleText(inert(markup), files)

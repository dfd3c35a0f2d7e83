"""The commands variants, check and match."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import Any

from generator.classroom.answers_file import Paper, blank_answers, read_paper
from generator.classroom.conventions import in_words, is_right, reproducing
from generator.classroom.marking import CHECKED, Mark, Marks, mark_paper, read_answer
from generator.classroom.variants import Spread, make_variants
from generator.cli.arguments import limits
from generator.cli.solving import read_sheet
from generator.cli.terminal import FAILED, MISTAKE, Progress, complain, json_text
from generator.core.errors import BuildError, Mistake, Place, SheetError, printable
from generator.core.numbers import decimal, to_json
from generator.core.words import count, plain
from generator.pipeline.outputs import write_new
from generator.reading.source import Node
from generator.spec.sheet import Part
from generator.topic.ask import AnyAsk
from generator.topic.notation import Unreadable

MOST_VARIANTS = 1000


def variants(arguments: Namespace) -> int:
    if arguments.number > MOST_VARIANTS:
        complain(BuildError(f"-n is past the limit of {MOST_VARIANTS:,} variants; ask for fewer"))
        return MISTAKE
    with Progress() as progress:
        texts, spreads = make_variants(
            read_sheet(arguments),
            arguments.number,
            arguments.seed,
            limits(arguments),
            progress.report,
        )
    stem = arguments.sheet.stem
    write_new(
        {arguments.output / f"{stem}-{i:02}.yaml": text.encode() for i, text in enumerate(texts, 1)}
    )
    print(f"wrote {count(len(texts), 'variant')} of {arguments.sheet} to {arguments.output}")
    print("\n".join(map(_spread_in_words, spreads)))
    return 0


def _spread_in_words(spread: Spread) -> str:
    if not spread.ask:
        return f"part {spread.part}: {count(spread.answers, 'different set')} of answers"
    if spread.answers > 1:
        return f"  {spread.part}, {spread.ask}: {spread.answers:,} different answers"
    reason = (
        ", as fairness requires"
        if spread.same_by_design
        else ", as no fair variant with another was found"
    )
    return f"  {spread.part}, {spread.ask}: 1 answer for all{reason}"


def _points(points: Fraction) -> str:
    return decimal(round(points, 2))


def _report(marks: Marks, reveal: bool) -> Iterator[str]:
    for mark in marks.marks:
        verdict = "left for a person to mark" if mark.verdict == "unchecked" else mark.verdict
        yield f"{mark.part}, {mark.ask}: {verdict}{f' ({mark.reason})' if mark.reason else ''}"
        yield from (
            f"    {mark.typed or 'this'} is right with {change}" for change in mark.conventions
        )
        if reveal and mark.verdict in ("wrong", "unreadable", "unanswered"):
            yield f"    the answer is {json_text(mark.answer)}"
    checked = [mark for mark in marks.marks if mark.verdict != "unchecked"]
    summary = f"{sum(mark.verdict == 'right' for mark in checked)} of {len(checked)} right"
    if marks.total:
        possible = marks.worth(*CHECKED)
        summary += f"; {_points(marks.worth('right'))} of {_points(possible)} points"
        summary += f"; {_points(marks.total - possible)} more are for a person to mark" * (
            marks.total > possible
        )
    yield summary


def _json(paper: Paper, marks: Marks, reveal: bool) -> dict[str, Any]:
    def entry(mark: Mark) -> dict[str, Any]:
        return {
            "verdict": mark.verdict,
            "earned": to_json(mark.worth if mark.verdict == "right" else 0),
            "worth": to_json(mark.worth),
            "line": mark.line,
            "step": mark.step,
            "reason": plain(mark.reason),
            "conventions": [change.replace("`", "") for change in mark.conventions],
            **({"answer": mark.answer} if reveal and mark.verdict != "unchecked" else {}),
        }

    parts: dict[str, dict[str, Any]] = {}
    for mark in marks.marks:
        parts.setdefault(mark.part, {})[mark.ask] = entry(mark)
    return {
        "name": paper.name,
        "right": marks.all_right,
        "earned": to_json(marks.worth("right")),
        "possible": to_json(marks.worth(*CHECKED)),
        "total": to_json(marks.total),
        "parts": parts,
        "strays": [{"line": place.line, "reason": message} for place, message in paper.strays],
    }


def check(arguments: Namespace) -> int:
    sheet = read_sheet(arguments)
    if arguments.blank:
        write_new({arguments.answers: blank_answers(sheet).encode()})
        print(f"wrote {arguments.answers}; fill it in, then run this again without --blank")
        return 0
    with Progress("checking"):
        paper = read_paper(arguments.answers, sheet)
        marks = mark_paper(sheet, paper)
    if paper.strays:
        complain(SheetError(paper.strays, paper.path))
    if arguments.json:
        print(json_text(_json(paper, marks, arguments.reveal)))
    else:
        lines = [f"Name: {paper.name}"] if paper.name else []
        lines += _report(marks, arguments.reveal)
        print("\n".join(printable(plain(line)) for line in lines))
    return 0 if marks.all_right else FAILED


def _answers_to(part: Part, paper: Paper) -> list[tuple[AnyAsk, Node]]:
    """`match` needs every answer, so one that cannot be read stops it."""
    found = []
    for ask, case in part.questions():
        if typed := paper.answers.get((part.id, ask.name)):
            try:
                read_answer(ask, case, typed)
            except Unreadable as error:
                fault = Mistake(Place(typed[0].line), f"cannot read this answer ({error})")
                raise SheetError([fault], paper.path) from None
            found.append((ask, typed[0].node))
    return found


def match(arguments: Namespace) -> int:
    sheet = read_sheet(arguments)
    paper, lines, status = read_paper(arguments.answers, sheet), [], 0
    if paper.strays:
        raise SheetError(paper.strays, paper.path)
    with Progress("searching"), sheet.collecting():
        for part in sheet.walk():
            with part.solving():
                given = _answers_to(part, paper)
            if not given or not part.case:
                continue
            with part.solving():
                if all(is_right(ask, part.case, node) for ask, node in given):
                    lines.append(f"{part.id}: the sheet's settings already give these answers")
                elif changes := list(islice(reproducing(part.case, given, 4), 12)):
                    lines.append(f"{part.id}: these answers come out with")
                    lines += (
                        f"    {'or ' * bool(i)}{in_words(change)}"
                        for i, change in enumerate(changes)
                    )
                else:
                    lines.append(
                        f"{part.id}: found no settings that give these answers; check the instance and the algorithm"
                    )
                    status = FAILED
    print("\n".join(lines) or f"{arguments.answers} holds no answer to match")
    return status if lines else FAILED

"""A class's handout: all worksheets as one PDF, all keys as another, and a folder for students."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.errors import BuildError
from generator.core.hashes import digest
from generator.core.records import NamedTuple
from generator.core.words import agree, natural, some
from generator.pipeline.build import BuildOptions, Built, ForHandout, Report, for_handout
from generator.pipeline.handout_files import NAMES, STUDENTS, HandoutFiles, Member
from generator.pipeline.outputs import Output, refuse_handout_name, worksheet_output
from generator.pipeline.recorded import RECORDS, path_from
from generator.reading.nodes import Bounds
from generator.reading.source import read_bytes

if TYPE_CHECKING:
    from generator.backends.html.class_page import PageMember

_MOST_NAMED = 5  # sheets in one message


class Handout(NamedTuple):
    """A handout that is now current, with the new names of any files set aside."""

    files: HandoutFiles
    fresh: bool  # false if it was up to date
    set_aside: tuple[Path, ...] = ()


def check_handout(sheets: list[Path], folder: Path) -> None:
    """Refuse, before anything is built, what would clash with a handout or show answers in it."""
    students = (folder / STUDENTS).resolve()
    for sheet in sheets:
        refuse_handout_name(sheet)
        if students in sheet.resolve().parents:
            fault = f"{sheet} is in {folder / STUDENTS}, which is for what students may see"
            raise BuildError(f"{fault}; choose another folder with -o")
    for name in NAMES:
        earlier = Output(folder, name)
        if earlier.sheet and earlier.exists():
            fault = f"{folder} has the build of a sheet named {name}, and a handout needs that name"
            raise BuildError(f"{fault}; run `answersheet clean` on it, or choose another with -o")


def build_handout(
    sheets: list[Path], options: BuildOptions, built: list[Built], report: Report
) -> Handout:
    """Gather the keys and worksheets of these sheets, and of no others. All must be current.

    `built` is what making them so has given.
    """
    from tempfile import TemporaryDirectory

    files = HandoutFiles(options.folder)
    stamps = {sheet.stem: _stamp(options.folder, sheet.stem) for sheet in sheets}
    if files.is_current(stamps) and files.has_class_page() == options.html:
        return Handout(files, fresh=False)
    at_hand = {output.pdf.stem: output.for_handout for output in built}
    # The system's own temporary folder may be small, or in memory.
    with TemporaryDirectory(prefix="handout-", dir=options.folder / RECORDS) as scratch_name:
        scratch = Path(scratch_name)
        members, sources, on_class_page = {}, {}, []
        for done, path in enumerate(sheets):
            report(f"{done} of {len(sheets)} answers files written")
            name = path.stem
            title, variant, blank_answers, page_member = at_hand.get(name) or _read(path, options)
            place = path_from(options.folder.resolve(), path.resolve())
            members[name] = Member(place, variant, stamps[name])
            answers = scratch / files.answers_of(name).name
            answers.write_bytes(blank_answers.encode())
            sources[files.answers_of(name)] = answers
            sources[files.worksheet_of(name)] = worksheet_output(options.folder, name).pdf
            if page_member:
                on_class_page.append(page_member)
        if on_class_page:
            report("writing the class page")
            sources[files.class_page] = _write_class_page(title, on_class_page, scratch)
        report("joining the PDFs")
        sources |= _join(files, _in_order(members), scratch)
        moved = files.publish(members, sources, options.set_aside)
    return Handout(files, True, tuple(moved))


def why_stale(folder: Path, built: list[Path]) -> str:
    """What to tell one who has built these sheets beside a handout, if it no longer suits them."""
    files = HandoutFiles(folder)
    if not files.exists():
        return ""
    base = folder.resolve()
    members = files.members
    homes = {Path(member.sheet).parent for member in members.values()}
    changed, added = [], []
    for sheet in built:
        if sheet.stem in members:
            if members[sheet.stem].stamp != _stamp(folder, sheet.stem):
                changed.append(sheet.stem)
        elif Path(path_from(base, sheet.resolve())).parent in homes:
            added.append(sheet.stem)
    gone = [name for name, member in members.items() if not (base / member.sheet).exists()]
    causes = [
        f"{some(names, _MOST_NAMED)} {agree(len(names), 'is', 'are')} {state}"
        for names, state in ((changed, "changed"), (added, "not in it"), (gone, "gone"))
        if names
    ]
    if not files.fingerprint:
        causes.append("its last build did not finish")
    if not causes:
        return ""
    fault = f"the handout in {folder} is out of date ({'; '.join(causes)})"
    return f"{fault}; build the whole class with --handout before you print or share it"


def _stamp(folder: Path, name: str) -> str:
    """Of a sheet's last build. It is read from the records, so no PDF need be."""
    outputs = (Output(folder, name), worksheet_output(folder, name))
    builds = [(output.fingerprint, output.hashes.get(output.pdf.name)) for output in outputs]
    return digest(repr(builds).encode())


def _read(path: Path, options: BuildOptions) -> ForHandout:
    from generator.spec.loader import load

    sheet = load(read_bytes(path, Bounds()), str(path), options.limits)
    return for_handout(sheet, options)


def _write_class_page(title: str, members: list[PageMember], scratch: Path) -> Path:
    from generator.pipeline.web_pages import page_for_class

    path = scratch / "class.html"
    path.write_bytes(page_for_class(title, members).encode())
    return path


def _in_order(members: Mapping[str, Member]) -> list[str]:
    """By their variants' numbers, and then by name. Sheets that are no variants come first."""
    return sorted(members, key=lambda name: (members[name].variant or 0, natural(name)))


def _join(files: HandoutFiles, names: list[str], scratch: Path) -> dict[Path, Path]:
    """Returns where each of the two joined PDFs now is, by where it must go."""
    from generator.backends.joining import join_pdfs
    from generator.pipeline.workers import Workers

    joined = {pdf: scratch / pdf.name for pdf in files.tops}
    worksheets = [worksheet_output(files.folder, name).pdf for name in names]
    keys = [Output(files.folder, name).pdf for name in names]
    with Workers(len(joined)) as workers:
        jobs = [
            workers.submit(join_pdfs, worksheets, joined[files.worksheets], "Worksheets"),
            workers.submit(join_pdfs, keys, joined[files.keys], "Answer keys"),
        ]
        for job in jobs:
            job.result()
    return joined

"""Building several sheets, side by side. One that fails does not stop the others."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.core.errors import AnswersheetError, BuildError
from generator.core.records import NamedTuple
from generator.pipeline.build import (
    BuildOptions,
    Built,
    Report,
    build,
    build_on_two_cores,
    report_nothing,
)
from generator.pipeline.fingerprints import fingerprinter
from generator.pipeline.outputs import Output, claim_outputs, completed
from generator.reading.nodes import Bounds
from generator.reading.source import read_bytes

_SHEET_SUFFIXES = (".yaml", ".yml")
_HIDDEN_OR_AUTOSAVED = (".", "#")  # how the names of such files start
# It has Markdown, maths, a graph, a tree and a table.
_REHEARSAL = b"""problems:
  - text: Give *each* $g$.
    given: {kind: graph, start: S, goal: G, edges: [[S, G, 1]]}
    solve: {algorithm: ucs}
    ask: [tree, frontier]
"""


class Result(NamedTuple):
    """How one sheet fared. If there is an error, nothing was built."""

    sheet: Path
    built: list[Built]
    error: AnswersheetError | None = None


class _Job(NamedTuple):
    """A sheet to build. It is read only once, so a save during the build cannot be missed."""

    sheet: Path
    data: bytes
    fingerprint: str


def find_sheets(paths: Iterable[Path]) -> list[Path]:
    """Folders stand for the sheets directly in them. A sheet that is named twice counts once."""
    by_real_path: dict[str, Path] = {}
    for path in paths:
        for sheet in _sheets_at(path):
            by_real_path.setdefault(os.path.realpath(sheet), sheet)
    return list(by_real_path.values())


def _sheets_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return [
        file
        for file in sorted(path.iterdir())
        if file.suffix.lower() in _SHEET_SUFFIXES and not file.name.startswith(_HIDDEN_OR_AUTOSAVED)
    ]


def build_all(sheets: list[Path], options: BuildOptions, report: Report) -> Iterator[Result]:
    """The sheets that are current or cannot be built come first, then the others in order."""
    jobs = []
    owners: dict[str, Path] = {}
    fingerprint_of = fingerprinter(options)
    for sheet in sheets:
        try:
            data = read_bytes(sheet, Bounds())
            outputs = claim_outputs(sheet, options.folder, options.worksheet)
            _reserve_names(sheet, outputs, owners)
            fingerprint = fingerprint_of(data)
            is_current = _are_current(sheet, outputs, fingerprint)
        except AnswersheetError as error:
            yield Result(sheet, [], error)
            continue
        if is_current:
            yield Result(sheet, [Built(output.pdf, fresh=False) for output in outputs])
        else:
            jobs.append(_Job(sheet, data, fingerprint))
    yield from _run(jobs, options, report)


def _are_current(sheet: Path, outputs: list[Output], fingerprint: str) -> bool:
    if not outputs[0].fingerprint.startswith(fingerprint):  # which saves hashing the program here
        return False
    from generator.reading.attachments import read_again

    attachments = read_again(sheet, outputs[0].attachments)
    whole = completed(fingerprint, attachments, with_worksheet=len(outputs) > 1)
    return all(output.is_current(whole) for output in outputs)


def rehearse(options: BuildOptions) -> None:
    """Build a small sheet and throw it away, so that the next build finds everything loaded."""
    from tempfile import TemporaryDirectory

    from generator.topics import all_topics

    all_topics()
    with TemporaryDirectory() as folder:
        job = _Job(Path(folder, "rehearsal.yaml"), _REHEARSAL, fingerprint="rehearsal")
        _attempt(job, options._replace(folder=Path(folder), worksheet=False), report_nothing)


def _reserve_names(sheet: Path, outputs: list[Output], owners: dict[str, Path]) -> None:
    """Enter a sheet's outputs in `owners`, and refuse any that an earlier sheet writes too."""
    for output in outputs:
        # Many file systems ignore case and accents' encoding.
        name = unicodedata.normalize("NFC", output.name).casefold()
        owner = owners.setdefault(name, sheet)
        if owner != sheet:
            remedy = "rename one, or build it with another -o"
            raise BuildError(f"{owner} also writes {output.name}.pdf; {remedy}")


def _run(jobs: list[_Job], options: BuildOptions, report: Report) -> Iterator[Result]:
    processes = min(len(jobs), os.cpu_count() or 1)
    if processes > 1:
        yield from _run_in_parallel(jobs, options, processes, report)
    else:
        for job in jobs:
            yield _attempt(job, options, report, alone=True)


def _run_in_parallel(
    jobs: list[_Job], options: BuildOptions, processes: int, report: Report
) -> Iterator[Result]:
    # A run with one sheet need not load multiprocessing.
    from generator.pipeline.workers import Workers

    with Workers(processes) as workers:
        futures = [workers.submit(_attempt, job, options, report_nothing) for job in jobs]
        for done, future in enumerate(futures):
            report(f"{done} of {len(futures)} sheets built")
            yield future.result()


def _attempt(job: _Job, options: BuildOptions, report: Report, alone: bool = False) -> Result:
    """Build a sheet, and return any error rather than raise it. One `alone` has all the cores."""

    def report_with_name(stage: str) -> None:
        report(f"{job.sheet.name}: {stage}")

    builder = build_on_two_cores if alone else build
    try:
        built = builder(job.sheet, job.data, job.fingerprint, options, report_with_name)
    except AnswersheetError as error:
        return Result(job.sheet, [], error)
    except OSError as error:
        target = error.filename or f"the files for {job.sheet}"  # a full disk names none
        return Result(job.sheet, [], BuildError(f"cannot write {target}: {error.strerror}"))
    return Result(job.sheet, built)

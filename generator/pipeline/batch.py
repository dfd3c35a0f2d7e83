"""Building several sheets, side by side. One that fails does not stop the others."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.core.errors import AnswersheetError, BuildError
from generator.pipeline.build import Built, Options, Report, build, claim_outputs, fingerprint
from generator.reading.source import Bounds, read_bytes


class Result(NamedTuple):
    sheet: Path
    built: list[Built]
    error: AnswersheetError | None = None


class Job(NamedTuple):
    sheet: Path
    data: bytes
    mark: str


def find_sheets(paths: Iterable[Path]) -> list[Path]:
    """Folders stand for the sheets directly in them. A sheet that is named twice counts once."""
    sheets: dict[str, Path] = {}
    for path in paths:
        inside = (
            (p for p in sorted(path.iterdir()) if p.suffix.lower() in (".yaml", ".yml"))
            if path.is_dir()
            else None
        )
        for sheet in (
            [path] if inside is None else (p for p in inside if not p.name.startswith((".", "#")))
        ):
            sheets.setdefault(os.path.realpath(sheet), sheet)
    return list(sheets.values())


def _attempt(job: Job, options: Options, report: Report = lambda status: None) -> Result:
    sheet = job.sheet
    try:
        return Result(sheet, build(*job, options, lambda stage: report(f"{sheet.name}: {stage}")))
    except AnswersheetError as error:
        return Result(sheet, [], error)
    except OSError as error:
        return Result(sheet, [], BuildError(f"cannot write {error.filename}: {error.strerror}"))


def build_all(sheets: list[Path], options: Options, report: Report) -> Iterator[Result]:
    stale: list[Job] = []
    owners: dict[str, Path] = {}
    for sheet in sheets:
        try:
            data = read_bytes(sheet, Bounds())
            outputs = claim_outputs(sheet, options)
            for name in (output.name for output in outputs):
                # Many file systems ignore case and accents' encoding.
                if (
                    owner := owners.setdefault(unicodedata.normalize("NFC", name).casefold(), sheet)
                ) != sheet:
                    raise BuildError(
                        f"{owner} also writes {name}.pdf; rename one, or build it with another -o"
                    )
            mark = fingerprint(data, options)
            is_current = all(output.is_current(mark) for output in outputs)
        except AnswersheetError as error:
            yield Result(sheet, [], error)
            continue
        if is_current:
            yield Result(sheet, [Built(output.pdf, False) for output in outputs])
        else:
            stale.append(Job(sheet, data, mark))
    workers = min(len(stale), os.cpu_count() or 1)
    if workers > 1:
        yield from _in_parallel(stale, options, workers, report)
        return
    for job in stale:
        yield _attempt(job, options, report)


def _in_parallel(
    stale: list[Job], options: Options, processes: int, report: Report
) -> Iterator[Result]:
    from generator.pipeline.workers import (
        Workers,  # a run with one sheet need not load multiprocessing
    )

    with Workers(processes) as workers:
        futures = [workers.submit(_attempt, job, options) for job in stale]
        for done, future in enumerate(futures):
            report(f"{done} of {len(futures)} sheets built")
            yield future.result()

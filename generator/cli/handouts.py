"""The command build, with --handout."""

from __future__ import annotations

import sys
from pathlib import Path

from generator.classroom.papers.blank import blank_answers
from generator.cli.batch import announce_set_aside, build_each, offer_to_set_aside
from generator.cli.terminal import Progress, complain
from generator.core.errors import BuildError
from generator.core.words import count, listing, some
from generator.pipeline.build import BuildOptions, Built
from generator.pipeline.handout import Handout, build_handout, check_handout
from generator.pipeline.handout_files import HandoutFiles
from generator.pipeline.recorded import InTheWay


def hand_out(sheets: list[Path], options: BuildOptions, words: list[str]) -> int:
    """Build every sheet, and then the handout if none has failed."""
    check_handout(sheets, options.folder)
    html = options.html or HandoutFiles(options.folder).has_class_page()
    options = options._replace(worksheet=True, html=html, blank_answers=blank_answers)
    built: list[Built] = []
    outcome = build_each(sheets, options, words, built.append)
    if outcome.failed:
        complain(_not_written(outcome.failed, options.folder))
        return outcome.status
    try:
        with Progress() as progress:
            handout = build_handout(sheets, options, built, progress.report)
    except InTheWay as error:
        status = complain(error, "the handout")
        offer_to_set_aside(words)
        return status
    _announce(handout)
    return 0


def _not_written(failed: list[Path], folder: Path) -> BuildError:
    message = f"no handout was written, since it would lack {some(list(map(str, failed)))}"
    if HandoutFiles(folder).exists():
        message += f"; the one in {folder} is from an earlier build"
    return BuildError(message)


def _announce(handout: Handout) -> None:
    files = handout.files
    announce_set_aside(handout.set_aside)
    places = listing([*files.tops, files.subfolder])
    sheets = count(len(files.members), "sheet")
    if handout.fresh:
        print(f"wrote {places}, for {sheets}")
    else:
        print(f"{places} are up to date, for {sheets}")
    if files.has_class_page():
        print(f"post {files.class_page} for the whole class to answer on")
    if strangers := [path.name for path in files.strangers()]:
        fault = f"{files.subfolder} also holds {some(strangers)}"
        print(f"{fault}; move what students may not see before you share it", file=sys.stderr)

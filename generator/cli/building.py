"""The commands build and clean."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Collection
from pathlib import Path

from generator.cli.arguments import limits
from generator.cli.batch import BatchOutcome, build_each
from generator.core.errors import BuildError
from generator.core.words import count, listing
from generator.pipeline import outputs
from generator.pipeline.batch import find_sheets
from generator.pipeline.build import BuildOptions, Built
from generator.pipeline.handout_files import has_handout
from generator.pipeline.templates import check_templates


def build(arguments: Namespace) -> int:
    sheets = find_sheets(arguments.sheets)
    if not sheets:
        fault = f"there is no .yaml sheet in {arguments.sheets[0]}"
        raise BuildError(f"{fault}; `answersheet new` writes one")
    if arguments.handout:
        from generator.cli.handouts import hand_out

        return hand_out(sheets, build_options(arguments), arguments.words)
    return build_aloud(sheets, build_options(arguments), arguments.words).status


def clean(arguments: Namespace) -> int:
    removed = sum(outputs.clean(folder) for folder in arguments.folders)
    print(f"removed {count(removed, 'file')}")
    return 0


def build_options(arguments: Namespace) -> BuildOptions:
    """Refuses a folder of templates that would have no effect."""
    check_templates(arguments.templates, arguments.engine)
    return BuildOptions(
        folder=arguments.output,
        worksheet=arguments.worksheet,
        templates=arguments.templates,
        limits=limits(arguments),
        set_aside=arguments.set_aside,
        engine=arguments.engine,
        figures=tuple(arguments.figures),
        html=arguments.html,
    )


def build_aloud(
    sheets: list[Path], options: BuildOptions, words: list[str], known_locked: Collection[Path] = ()
) -> BatchOutcome:
    """Build sheets, name each PDF, and say if that leaves a handout beside them out of date."""
    outcome = build_each(sheets, options, words, _announce, known_locked)
    if has_handout(options.folder):
        from generator.pipeline.handout import why_stale

        if warning := why_stale(options.folder, sheets):
            print(warning, file=sys.stderr)
    return outcome


def _announce(output: Built) -> None:
    if output.fresh:
        print(f"wrote {listing(filter(None, [output.pdf, output.html]))}", flush=True)
    else:
        print(f"{output.pdf} is up to date", flush=True)

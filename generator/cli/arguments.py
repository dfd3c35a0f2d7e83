"""The commands and their options.

Each command names its handler as `module:function`, so that only the one that runs is imported.
"""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.formats import ENGINES, FIGURE_FORMATS
from generator.core.limits import Limits
from generator.core.version import VERSION

if TYPE_CHECKING:
    from argparse import _SubParsersAction

    Commands = _SubParsersAction[ArgumentParser]

_MOST_DIGITS = 12
_EPILOG = """examples:
  answersheet new graph week3.yaml     start a sheet
  answersheet build week3.yaml         write output/week3.pdf
  answersheet watch week3.yaml         rebuild on every save
  answersheet solve week3.yaml         read the answers here

exit status: 0 done, 1 a wrong answer or a failed build, 2 a mistake in a sheet or a passed limit"""


def parser(first_word: str = "") -> ArgumentParser:
    """`--help` lists the commands in this order. If `first_word` is one, no other is needed."""
    top = ArgumentParser(
        prog="answersheet",
        description="Typeset, worked answers to AI-course homework, from YAML.",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"answersheet {VERSION}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    adders = {
        "build": _add_build,
        "watch": _add_watch,
        "solve": _add_solve,
        "new": _add_new,
        "schema": _add_schema,
        "variants": _add_variants,
        "check": _add_check,
        "mark": _add_mark,
        "export": _add_export,
        "match": _add_match,
        "clean": _add_clean,
    }
    for name, add in adders.items():
        if name == first_word or first_word not in adders:
            add(commands)
    return top


def limits(options: Namespace) -> Limits:
    """What `--max-tree` and `--max-search` chose."""
    return Limits(options.max_tree, options.max_search)


def _add_build(commands: Commands) -> None:
    command = _add_command(
        commands,
        "build",
        handler="building:build",
        about="write each sheet's PDF, LaTeX and .dot files",
        examples=["week3.yaml", "week3.yaml --worksheet --html", "variants --handout -o print"],
    )
    _add_limits(command)
    _add_build_options(command)
    about = "also write all worksheets as one PDF, all keys as another, and a folder for students"
    _add_switch(command, "--handout", about)


def _add_watch(commands: Commands) -> None:
    command = _add_command(
        commands,
        "watch",
        handler="watching:watch",
        about="rebuild whenever a sheet or a template is saved",
        examples=["week3.yaml", "problems/"],
    )
    _add_limits(command)
    _add_build_options(command)


def _add_solve(commands: Commands) -> None:
    command = _add_command(
        commands,
        "solve",
        handler="solving:solve",
        about="print the answers",
        examples=["week3.yaml", "week3.yaml --json"],
    )
    _add_limits(command)
    command.add_argument("sheet", type=Path, metavar="SHEET")
    _add_switch(command, "--json", "print {ID: {ASK: VALUE}}")


def _add_new(commands: Commands) -> None:
    command = _add_command(
        commands,
        "new",
        handler="starting:new",
        about="write a commented starter sheet, or list the kinds",
        examples=["", "nim", "graph week3.yaml"],
    )
    command.add_argument("kind", nargs="?", metavar="KIND")
    command.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: KIND.yaml")


def _add_schema(commands: Commands) -> None:
    _add_command(
        commands,
        "schema",
        handler="starting:schema",
        about="print the JSON Schema of a sheet",
        examples=["> answersheet.schema.json"],
    )


def _add_variants(commands: Commands) -> None:
    command = _add_command(
        commands,
        "variants",
        handler="varying:variants",
        about="write fair variants of a sheet",
        examples=["week3.yaml --roster class.csv", "week3.yaml -n 30 --seed 7 -o variants"],
    )
    _add_limits(command)
    command.add_argument("sheet", type=Path, metavar="SHEET")
    how_many = command.add_mutually_exclusive_group()
    how_many.add_argument(
        "-n", "--number", type=_positive, metavar="N", help="how many, up to 5,000"
    )
    how_many.add_argument(
        "--roster", type=Path, metavar="FILE", help="one for each student of this spreadsheet"
    )
    command.add_argument(
        "--seed", metavar="S", help="the same seed gives the same files (default 0)"
    )
    _add_switch(command, "--redeal", "draw new instances, in place of those in the folder")
    _add_output(command, default="variants")


def _add_check(commands: Commands) -> None:
    command = _add_command(
        commands,
        "check",
        handler="checking:check",
        about="compare someone's answers with the right ones",
        examples=["week3.yaml mine.yaml --blank", "week3.yaml mine.yaml"],
    )
    _add_limits(command)
    _add_sheet_and_answers(command)
    _add_switch(command, "--blank", "write ANSWERS as a form to fill in")
    _add_switch(command, "--reveal", "show the right answer beside each wrong or missing one")
    _add_switch(command, "--json", "print the marks as JSON")


def _add_mark(commands: Commands) -> None:
    command = _add_command(
        commands,
        "mark",
        handler="marking:mark",
        about="mark a class, and write its marks and each student's feedback",
        examples=["variants handed-in -o marks", "week3.yaml responses.csv --roster class.csv"],
    )
    _add_limits(command)
    command.add_argument(
        "sheets", type=Path, metavar="SHEETS", help="a sheet, or a folder of its variants"
    )
    command.add_argument(
        "answers",
        nargs="+",
        type=Path,
        metavar="ANSWERS",
        help="folders of answers files, or spreadsheets with a row for each student",
    )
    _add_output(command, default="marks")
    command.add_argument(
        "--roster", type=Path, metavar="FILE", help="the class; default: those whom the sheets name"
    )
    command.add_argument(
        "--assignment", metavar="NAME", help="the column of the roster that upload.csv is for"
    )
    _add_switch(command, "--reveal", "put the right answers in the feedback")


def _add_export(commands: Commands) -> None:
    command = _add_command(
        commands,
        "export",
        handler="exporting:export",
        about="write questions to import into a Moodle quiz",
        examples=["week3.yaml --to moodle", "variants --to moodle -o quiz.xml"],
    )
    _add_limits(command)
    command.add_argument(
        "sheets", nargs="+", type=Path, metavar="SHEETS", help="sheets, or folders of variants"
    )
    command.add_argument(
        "--to", type=str.lower, choices=["moodle"], required=True, help="the platform"
    )
    command.add_argument(
        "-o", "--output", type=Path, default="quiz.xml", metavar="FILE", help="default: quiz.xml"
    )


def _add_match(commands: Commands) -> None:
    command = _add_command(
        commands,
        "match",
        handler="matching:match",
        about="find the settings that reproduce a worked example",
        examples=["example.yaml lecture-answers.yaml"],
    )
    _add_limits(command)
    _add_sheet_and_answers(command)


def _add_clean(commands: Commands) -> None:
    command = _add_command(
        commands,
        "clean",
        handler="building:clean",
        about="remove what builds wrote, and nothing else",
        examples=["", "print"],
    )
    command.add_argument(
        "folders",
        nargs="*",
        type=Path,
        default=[Path("output")],
        metavar="DIR",
        help="default: output",
    )


# What several commands share.


def _add_command(
    commands: Commands, name: str, handler: str, about: str, examples: list[str]
) -> ArgumentParser:
    """Each example is what follows the command's name."""
    lines = [f"  answersheet {name} {example}" for example in examples]
    command = commands.add_parser(
        name,
        help=about,
        description=about,
        epilog="\n".join(["examples:", *lines]),
        formatter_class=RawDescriptionHelpFormatter,
    )
    command.set_defaults(handler=handler)
    return command


def _add_limits(command: ArgumentParser) -> None:
    group = command.add_argument_group("limits")
    defaults = Limits()
    for option, default, what in (
        ("--max-tree", defaults.tree, "nodes in a drawn tree"),
        ("--max-search", defaults.search, "nodes that a search may generate"),
    ):
        about = f"{what} (default {default:,})"
        group.add_argument(option, type=_positive, default=default, metavar="N", help=about)


def _add_build_options(command: ArgumentParser) -> None:
    command.add_argument(
        "sheets", nargs="+", type=Path, metavar="SHEET", help="a sheet, or a folder of sheets"
    )
    _add_output(command, default="output")
    _add_switch(command, "--worksheet", "also write the questions alone, with room to answer")
    _add_switch(command, "--html", "also write web pages; that of a worksheet can be filled in")
    command.add_argument(
        "--templates", type=Path, metavar="DIR", help="a folder of templates that override ours"
    )
    command.add_argument(
        "--engine",
        type=str.lower,
        choices=ENGINES,
        default="auto",
        help="default: auto, which is LaTeX if it can set the sheet, and else the embedded Typst",
    )
    command.add_argument(
        "--figures",
        type=str.lower,
        choices=FIGURE_FORMATS,
        action="append",
        default=[],
        help="also write each figure alone, as NAME/figure-N.svg and so on",
    )
    _add_switch(command, "--set-aside", "rename files of yours that are in the way")


def _add_sheet_and_answers(command: ArgumentParser) -> None:
    command.add_argument("sheet", type=Path, metavar="SHEET")
    command.add_argument(
        "answers",
        type=Path,
        metavar="ANSWERS",
        help="a file that the answer page saved, or YAML shaped like the output of solve --json",
    )


def _add_output(command: ArgumentParser, default: str) -> None:
    about = f"default: {default}"
    command.add_argument("-o", "--output", type=Path, default=default, metavar="DIR", help=about)


def _add_switch(command: ArgumentParser, option: str, about: str) -> None:
    command.add_argument(option, action="store_true", help=about)


def _positive(text: str) -> int:
    """A count, which may be typed as `50,000` or `50_000`."""
    digits = text.replace(",", "").replace("_", "")
    if not (digits.isascii() and digits.isdigit() and 0 < len(digits.lstrip("0")) <= _MOST_DIGITS):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(digits)

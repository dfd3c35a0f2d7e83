"""The commands and their options. Each names its handler, which is imported only if it runs."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from pathlib import Path

from generator.core.limits import Limits
from generator.core.version import VERSION

_EXAMPLES = """examples:
  answersheet new graph week3.yaml     start a sheet
  answersheet build week3.yaml         write output/week3.pdf
  answersheet watch week3.yaml         rebuild on every save
  answersheet solve week3.yaml         read the answers here

exit status: 0 done, 1 a wrong answer or a failed build, 2 a mistake in a sheet or a passed limit"""


def _positive(text: str) -> int:
    digits = text.replace(",", "").replace("_", "")
    if not (digits.isascii() and digits.isdigit() and 0 < len(digits.lstrip("0")) < 13):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(digits)


def limits(options: Namespace) -> Limits:
    return Limits(options.max_tree, options.max_search)


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="answersheet",
        description="Typeset, worked answers to search, constraint and game homework, from YAML.",
        epilog=_EXAMPLES,
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"answersheet {VERSION}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, handler: str, about: str, *examples: str, solves: bool = True
    ) -> ArgumentParser:
        epilog = "examples:\n" + "\n".join(
            f"  answersheet {name} {example}" for example in examples
        )
        sub = commands.add_parser(
            name,
            help=about,
            description=about,
            epilog=epilog,
            formatter_class=RawDescriptionHelpFormatter,
        )
        sub.set_defaults(handler=handler)
        if solves:
            group = sub.add_argument_group("limits")
            for option, default, what in zip(
                ("--max-tree", "--max-search"),
                Limits(),
                ("in a drawn tree", "that a search may generate"),
                strict=True,
            ):
                group.add_argument(
                    option,
                    type=_positive,
                    default=default,
                    metavar="N",
                    help=f"nodes {what} (default {default:,})",
                )
        return sub

    for sub in (
        command(
            "build",
            "building:build",
            "write each sheet's PDF, LaTeX and .dot files",
            "week3.yaml",
            "--worksheet variants/ -o print",
        ),
        command(
            "watch",
            "building:watch",
            "rebuild whenever a sheet or a template is saved",
            "week3.yaml",
            "problems/",
        ),
    ):
        sub.add_argument(
            "sheets", nargs="+", type=Path, metavar="SHEET", help="a sheet, or a folder of sheets"
        )
        sub.add_argument(
            "-o",
            "--output",
            type=Path,
            default=Path("output"),
            metavar="DIR",
            help="default: output",
        )
        sub.add_argument(
            "--worksheet",
            action="store_true",
            help="also write the questions alone, with room to answer",
        )
        sub.add_argument(
            "--templates", type=Path, metavar="DIR", help="a folder of templates that override ours"
        )
        sub.add_argument(
            "--set-aside", action="store_true", help="rename files of yours that are in the way"
        )

    sub = command(
        "solve",
        "solving:solve",
        "print the answers; needs neither TeX nor Graphviz",
        "week3.yaml",
        "week3.yaml --json",
    )
    sub.add_argument("sheet", type=Path, metavar="SHEET")
    sub.add_argument("--json", action="store_true", help="print {ID: {ASK: VALUE}}")

    sub = command(
        "new",
        "starting:new",
        "write a commented starter sheet, or list the kinds",
        "",
        "nim",
        "graph week3.yaml",
        solves=False,
    )
    sub.add_argument("kind", nargs="?", metavar="KIND")
    sub.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: KIND.yaml")

    command(
        "schema",
        "starting:schema",
        "print the JSON Schema of a sheet",
        "> answersheet.schema.json",
        solves=False,
    )

    sub = command(
        "variants",
        "teaching:variants",
        "write fair variants of a sheet",
        "week3.yaml -n 30 --seed 7 -o variants",
    )
    sub.add_argument("sheet", type=Path, metavar="SHEET")
    sub.add_argument(
        "-n", "--number", type=_positive, required=True, metavar="N", help="how many, up to 1,000"
    )
    sub.add_argument(
        "--seed", default="0", metavar="S", help="the same seed gives the same files (default 0)"
    )
    sub.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("variants"),
        metavar="DIR",
        help="default: variants",
    )

    check = command(
        "check",
        "teaching:check",
        "compare someone's answers with the right ones",
        "week3.yaml mine.yaml --blank",
        "week3.yaml mine.yaml",
    )
    match = command(
        "match",
        "teaching:match",
        "find the settings that reproduce a worked example",
        "example.yaml lecture-answers.yaml",
    )
    for sub in (check, match):
        sub.add_argument("sheet", type=Path, metavar="SHEET")
        sub.add_argument(
            "answers",
            type=Path,
            metavar="ANSWERS",
            help="YAML shaped like the output of solve --json",
        )
    check.add_argument("--blank", action="store_true", help="write ANSWERS as a form to fill in")
    check.add_argument(
        "--reveal",
        action="store_true",
        help="show the right answer beside each wrong or missing one",
    )
    check.add_argument("--json", action="store_true", help="print the marks as JSON")

    sub = command(
        "clean",
        "building:clean",
        "remove what builds wrote, and nothing else",
        "",
        "print",
        solves=False,
    )
    sub.add_argument(
        "folders",
        nargs="*",
        type=Path,
        default=[Path("output")],
        metavar="DIR",
        help="default: output",
    )
    return top

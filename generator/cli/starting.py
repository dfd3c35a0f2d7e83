"""The commands new and schema."""

from __future__ import annotations

import json
import shlex
from argparse import Namespace
from pathlib import Path

from generator.cli.terminal import MISTAKE, complain
from generator.core.errors import BuildError, Place, SheetError
from generator.core.resources import EXAMPLES
from generator.pipeline.outputs import write_new
from generator.reading.source import Scalar
from generator.spec.keys import KIND
from generator.spec.schema import sheet_schema
from generator.topics import kind_names

SCHEMA_FILE = "answersheet.schema.json"


def _schema_text() -> str:
    return json.dumps(sheet_schema(), indent=1) + "\n"


def schema(arguments: Namespace) -> int:
    print(_schema_text(), end="")
    return 0


def new(arguments: Namespace) -> int:
    if not arguments.kind:
        print("Start a sheet with `answersheet new KIND [FILE]`. The kinds are:\n")
        for name in kind_names():
            about = (
                (EXAMPLES / f"{name}.yaml")
                .read_text(encoding="utf-8")
                .partition("\n")[0]
                .lstrip("# ")
            )
            print(f"  {name:16}{about}")
        return 0
    try:
        kind = KIND.read(Scalar(Place(), arguments.kind))
    except SheetError as error:
        complain(BuildError(error.mistakes[0].message))
        return MISTAKE
    path: Path = arguments.file or Path(f"{kind}.yaml")
    if path.exists():
        raise BuildError(f"{path} already exists; give another file name")
    pointer = f"# yaml-language-server: $schema={SCHEMA_FILE}\n".encode()
    files = {path: pointer + (EXAMPLES / f"{kind}.yaml").read_bytes()}
    if not (beside := path.with_name(SCHEMA_FILE)).exists():
        files[beside] = _schema_text().encode()
    write_new(files)
    print(f"wrote {path}; edit it, then run: answersheet build {shlex.quote(str(path))}")
    return 0

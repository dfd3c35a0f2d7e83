"""The commands new and schema."""

from __future__ import annotations

import json
from argparse import Namespace
from pathlib import Path

from generator.cli.terminal import MISTAKE, command_line, complain
from generator.core.errors import BuildError, Place, SheetError
from generator.core.resources import EXAMPLES
from generator.pipeline.files import write_new
from generator.reading.nodes import Scalar
from generator.spec.keys import KIND
from generator.spec.schema import sheet_schema
from generator.topics import kind_names

SCHEMA_FILE = "answersheet.schema.json"
# The first line of a new sheet, which tells an editor where the schema is.
_SCHEMA_POINTER = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
_KIND_COLUMN_WIDTH = 16


def schema(arguments: Namespace) -> int:
    """Print the JSON Schema of a sheet."""
    print(_schema_text(), end="")
    return 0


def _schema_text() -> str:
    return json.dumps(sheet_schema(), indent=1) + "\n"


def new(arguments: Namespace) -> int:
    """Write a kind's example as a sheet to start from, or with no kind, list the kinds."""
    if not arguments.kind:
        _list_kinds()
        return 0
    try:
        kind = KIND.read(Scalar(Place(), arguments.kind))
    except SheetError as error:
        complain(BuildError(error.mistakes[0].message))
        return MISTAKE
    path: Path = arguments.file or Path(f"{kind}.yaml")
    _write_starter(kind, path)
    build = command_line(["answersheet", "build", str(path)])
    print(f"wrote {path}; edit it, then run: {build}")
    return 0


def _example(kind: str) -> bytes:
    return (EXAMPLES / f"{kind}.yaml").read_bytes()


def _list_kinds() -> None:
    """Each kind is described by the comment that opens its example."""
    print("Start a sheet with `answersheet new KIND [FILE]`. The kinds are:\n")
    for kind in kind_names():
        first_line = _example(kind).decode().splitlines()[0]
        print(f"  {kind:{_KIND_COLUMN_WIDTH}}{first_line.lstrip('# ')}")


def _write_starter(kind: str, path: Path) -> None:
    """Write the sheet, and the schema beside it unless one is there."""
    if path.exists():
        raise BuildError(f"{path} already exists; give another file name")
    files = {path: _SCHEMA_POINTER.encode() + _example(kind)}
    schema_path = path.with_name(SCHEMA_FILE)
    if not schema_path.exists():
        files[schema_path] = _schema_text().encode()
    write_new(files)

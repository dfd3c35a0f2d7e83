import json
from pathlib import Path

import pytest


@pytest.fixture
def check(cli):
    """Runs `check` on a sheet, as a text or a path, and answers, as a text or as data."""

    def call(sheet, answers, *options, command="check"):
        if isinstance(sheet, Path):
            sheet = sheet.read_text(encoding="utf-8")
        if not isinstance(answers, str):
            answers = json.dumps(answers)
        Path("sheet.yaml").write_text(sheet, encoding="utf-8")
        Path("mine.yaml").write_text(answers, encoding="utf-8")
        return cli(command, "sheet.yaml", "mine.yaml", *options)

    return call

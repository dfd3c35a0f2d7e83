"""Building one sheet."""

import json
from pathlib import Path

import pytest

from tests.cli.helpers import GOOD, TEX, only_programs, write


def sheet_with(**keys):
    return write("a.yaml", json.dumps({**json.loads(GOOD), **keys}, ensure_ascii=False))


@pytest.mark.parametrize(
    ("title", "says"), [("A", "pdflatex is not installed"), ("李", "李 (U+674E) needs xelatex")]
)
def test_without_tex_the_source_is_still_written(cli, monkeypatch, title, says):
    only_programs(monkeypatch)
    ran = cli("build", "--engine", "latex", sheet_with(title=title))
    assert (ran.status, says in ran.err, "wrote output/a/a.tex" in ran.err) == (1, True, True)
    assert "\\end{document}" in TEX.read_text(encoding="utf-8")


def test_a_long_author_with_a_rare_letter_builds(cli):
    author = "A rather long name that the running head cuts before Nguyễn"
    assert cli("build", "--worksheet", sheet_with(author=author)).status == 0


def test_a_worksheet_is_the_same_whether_or_not_its_key_is_built_with_it(cli):
    homework = Path(__file__).parents[2] / "problems/search-and-games.yaml"
    source = Path("output/search-and-games-worksheet/search-and-games-worksheet.tex")
    cli("build", homework, "--worksheet", "--engine", "typst")
    with_key = source.read_text(encoding="utf-8")
    source.unlink()
    assert "search-and-games.pdf is up to date" in cli("build", homework, "--engine", "typst").out
    assert source.read_text(encoding="utf-8") == with_key

import re
import shutil

import pytest

from generator.spec.keys import PartKeys, SheetKeys
from generator.topics import all_kinds, all_topics
from tests.helpers import ROOT, read

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def blocks(language):
    return [
        block
        for text in PAGES.values()
        for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    ]


@pytest.mark.parametrize("sheet", blocks("yaml"))
def test_sheets_in_the_docs_solve(sheet):
    assert read(sheet).answers()


def test_the_api_example_runs(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "problems", tmp_path / "problems")
    monkeypatch.chdir(tmp_path)
    (example,) = blocks("python")
    exec(example, {})
    assert (
        capsys.readouterr().out
        == "['BBWWE', 'BEWWB', 'BWWEB', 'EWWBB']\noutput/search-and-games.pdf\n"
    )


def test_the_format_page_names_everything():
    models = [
        SheetKeys,
        PartKeys,
        *all_kinds().values(),
        *(topic.method for topic in all_topics()),
    ]
    keys = [key for model in models for key in model.keys.values()]
    names = [
        *all_kinds(),
        *(key.name for key in keys),
        *(word for key in keys for word in key.field.schema.get("enum", ())),
    ]
    names += (name for topic in all_topics() for name in topic.asks)
    assert [name for name in names if f"`{name}`" not in PAGES[ROOT / "docs/format.md"]] == []


def test_links_lead_somewhere():
    links = [
        (page, target)
        for page, text in PAGES.items()
        for target in re.findall(r"\]\(([^)#]+)", text)
    ]
    assert [target for page, target in links if not (page.parent / target).exists()] == []

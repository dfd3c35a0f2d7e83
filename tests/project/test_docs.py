import re
import shutil
import subprocess
import sys

import pytest

from generator.spec.keys import PartKeys, SheetKeys
from generator.topics import all_topics
from tests.helpers import ROOT, read, source
from tools.manual import opening_sheet

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def blocks(language, page="*"):
    texts = (text for path, text in PAGES.items() if path.match(page))
    return re.findall(rf"```{language}\n(.*?)```", "".join(texts), re.DOTALL)


# The tutorial types its sheet in pieces, and has its own test.
@pytest.mark.parametrize(
    "sheet", [sheet for sheet in blocks("yaml") if sheet not in blocks("yaml", "tutorial.md")]
)
def test_sheets_in_the_docs_solve(sheet):
    assert read(sheet).answers()


def test_the_api_example_runs(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "problems", tmp_path / "problems")
    monkeypatch.chdir(tmp_path)
    (example,) = blocks("python", "api.md")
    exec(example, {})
    assert (
        capsys.readouterr().out
        == "['BBWWE', 'BEWWB', 'BWWEB', 'EWWBB']\noutput/search-and-games.pdf\n"
    )


def test_the_recipe_makes_a_topic(tmp_path):
    shutil.copytree(ROOT / "generator", tmp_path / "generator")
    topics = tmp_path / "generator" / "topics"
    (recipe,) = blocks("python", "architecture.md")
    (topics / "voting").mkdir()
    (topics / "voting" / "__init__.py").write_text(recipe, encoding="utf-8")
    with (topics / "__init__.py").open("a", encoding="utf-8") as registry:
        registry.write('REGISTRY["voting"] = ["ballot"]\n')
    sheet = source({"kind": "ballot", "votes": "tea, milk, tea"}, ask="most-votes")
    (tmp_path / "a.yaml").write_text(sheet, encoding="utf-8")

    program = "from generator.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "solve", "a.yaml"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "The winner has 2 of the votes." in done.stdout, done.stderr


def unnamed(page, models, names=()):
    """What a page does not have in backticks, of these names and of the models' keys and words."""
    keys = [key for model in models for key in model.keys.values() if key.name != "kind"]
    words = [word for key in keys for word in (key.name, *key.field.schema.get("enum", ()))]
    text = PAGES[ROOT / "docs" / page]
    if page == "planning.md":  # it has all the settings and asks of search
        text += PAGES[ROOT / "docs" / "search.md"]
    if "| `kind` | Page |" in text:  # it is split by kind
        pages = re.findall(r"\| \[.*\]\((.*\.md)\) \|", text)
        text += "".join(PAGES[ROOT / "docs" / each] for each in pages)
    return [name for name in (*names, *words) if f"`{name}`" not in text]


def test_the_format_page_names_every_key_of_a_sheet():
    assert unnamed("format.md", [SheetKeys, PartKeys]) == []


@pytest.mark.parametrize("name", [topic.name for topic in all_topics()])
def test_a_topics_page_names_everything_in_it(name):
    (topic,) = (topic for topic in all_topics() if topic.name == name)
    models = [*topic.kinds.values(), topic.method]
    assert unnamed(f"{name}.md", models, [*topic.kinds, *topic.asks]) == []


@pytest.mark.parametrize("name", [topic.name for topic in all_topics()])
def test_a_topics_page_opens_with_a_sheet_and_its_picture(name):
    _, sheet, picture, *_ = PAGES[ROOT / "docs" / f"{name}.md"].split("\n\n")
    assert sheet == f"```yaml\n{opening_sheet(name)}```"
    assert picture.endswith(f"](images/topic-{name}.png)")


def test_links_to_sections_lead_to_headings():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]

    assert [
        (page.name, target, anchor)
        for page, text in PAGES.items()
        for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)", text)
        if anchor not in anchors((page.parent / target).resolve() if target else page)
    ] == []


def test_links_lead_somewhere():
    links = [
        (page, target)
        for page, text in PAGES.items()
        for target in re.findall(r"\]\(([^)#]+)", text)
    ]
    assert [target for page, target in links if not (page.parent / target).exists()] == []

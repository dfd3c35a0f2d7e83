"""Where real PDFs break their pages. Each block has a word of its own, by which it is found."""

import re
from collections import Counter
from itertools import count, pairwise
from random import Random

import pytest
from pdfplumber.page import Page

from generator.document.blocks import Block, Choices, Heading, Paragraph, Room, Table
from generator.document.figures import TreeNode
from tests.backends.documents import (
    FOOT_OF_TEXT,
    TOP_OF_TEXT,
    document_of,
    filler,
    pages_of,
    texts_on,
    tower,
    words_of,
    worksheet_of,
)

A_THIRD = (FOOT_OF_TEXT - TOP_OF_TEXT) / 3
IN_A_FIGURE = re.compile(r"root\d+|caption\d+|node|Figure|\d+\.")


def table_of(number: int, rows: int, role: str = "plain") -> Table:
    """Too wide to fold."""
    cells = tuple((f"row{number}", "wide " * 14) for _ in range(rows))
    return Table((f"head{number}", "Text"), cells, "ll", role)


def seeded_part(dice: Random, number: int) -> list[Block]:
    blocks: list[Block] = []
    if number == 1 or dice.random() < 0.3:
        blocks.append(Heading(0, f"problem{number}", "", "", ""))
        if dice.random() < 0.5:
            blocks.append(tower(3 * number - 2, dice.randint(2, 18)))
    blocks.append(Heading(1, "(a)", "", "", f"{filler(dice.randint(0, 3))} question{number}"))
    if dice.random() < 0.25:
        blocks.append(tower(3 * number - 1, dice.randint(2, 24)))
    blocks.append(Paragraph(f"answer{number} {filler(dice.choice([0, 1, 3, 12]))}", "answer"))
    if dice.random() < 0.3:
        blocks.append(table_of(number, dice.randint(2, 30), "answer"))
    blocks.append(Paragraph(f"place{3 * number}", "conventions"))
    if dice.random() < 0.5:
        layout = "landscape" if dice.random() < 0.1 else "portrait"
        levels = dice.randint(2, 12 if layout == "landscape" else 18)
        blocks.append(tower(3 * number, levels, layout))
    if dice.random() < 0.5:
        blocks.append(Paragraph(filler(dice.randint(1, 8)), "explanation"))
        blocks.append(table_of(100 + number, dice.randint(2, 30)))
    return blocks


@pytest.fixture(scope="module", params=[0, 9, 26])
def key(engine: str, request: pytest.FixtureRequest) -> list[Page]:
    dice = Random(request.param)
    blocks = [block for number in range(1, 19) for block in seeded_part(dice, number)]
    return pages_of(document_of(*blocks), engine=engine)


def places(pages: list[Page], stem: str) -> dict[int, tuple[int, float]]:
    """For each numbered word with this stem, its page and how far down that it is."""
    found = {}
    for page in pages:
        for word in words_of(page):
            if match := re.fullmatch(rf"{stem}(\d+)", word["text"]):
                found[int(match[1])] = (page.page_number, word["top"])
    return found


def is_upright(page: Page) -> bool:
    return page.width < page.height


def holes(pages: list[Page]) -> list[int]:
    """The upright pages that are a third empty, though text comes on a later one."""
    with_text = [page for page in pages if not all(map(IN_A_FIGURE.fullmatch, texts_on(page)))]
    upright = [page for page in with_text if is_upright(page)]
    return [
        page.page_number
        for page in pages[: upright[-1].page_number - 1]
        if is_upright(page) and FOOT_OF_TEXT - max(w["bottom"] for w in words_of(page)) > A_THIRD
    ]


def test_a_page_is_a_third_empty_only_to_keep_a_figure_with_its_question(key: list[Page]) -> None:
    assert len(key) > 5
    questions = sorted((place, number) for number, place in places(key, "question").items())
    captions = places(key, "caption")
    for hole in holes(key):
        page, number = next((page, number) for (page, _), number in questions if page > hole)
        assert page in [captions.get(3 * number - back, (0,))[0] for back in (1, 2)]


@pytest.mark.parametrize("compose", [document_of, worksheet_of])
def test_an_opening_figure_shares_a_page_with_the_first_question(engine: str, compose) -> None:
    blocks: list[Block] = []
    for number, lines in enumerate(range(8, 44, 5), 1):
        is_key = compose is document_of
        blocks += [
            Heading(0, "Problem", "", "", "A story."),
            tower(2 * number, 7),
            Paragraph("Ties go left.", "conventions"),
            Heading(1, "(a)", "", "", f"question{2 * number}"),
            Paragraph("So.", "answer") if is_key else Room(72),
            Paragraph(filler(lines), "explanation"),
            Heading(1, "(b)", "", "", "Draw it."),
            tower(2 * number + 1, 12),
        ]
    pages = pages_of(compose(*blocks), engine=engine)
    roots, questions = places(pages, "root"), places(pages, "question")
    assert len(questions) == 8 and list(roots) == sorted(roots)
    for number, place in questions.items():
        assert roots[number][0] == place[0] and roots[number] < place


def test_nothing_runs_into_the_foot(key: list[Page]) -> None:
    for page in (page for page in key if is_upright(page)):
        foot = {word["text"] for word in page.extract_words() if word["top"] > FOOT_OF_TEXT}
        assert foot <= {"Title", str(page.page_number)}


def test_no_table_has_a_lone_row_or_header_on_any_page(key: list[Page]) -> None:
    for page in key:
        counts = Counter(texts_on(page))
        for number in re.findall(r"(?:head|row)(\d+)", " ".join(counts)):
            assert counts[f"head{number}"] == 1
            assert counts[f"row{number}"] >= 2


def test_no_heading_ends_a_page(key: list[Page]) -> None:
    assert [page for page in key if texts_on(page)[-1].startswith("problem")] == []


def test_an_answer_starts_on_the_page_of_its_question(key: list[Page]) -> None:
    questions, answers = places(key, "question"), places(key, "answer")
    assert len(answers) == 18
    assert all(answers[number][0] == questions[number][0] for number in answers)


def test_figures_keep_their_order_and_never_precede_their_place(key: list[Page]) -> None:
    captions, homes = places(key, "caption"), places(key, "place")
    homes.update({3 * number - 2: place for number, place in places(key, "problem").items()})
    homes.update({3 * number - 1: place for number, place in places(key, "question").items()})
    assert list(captions) == sorted(captions)
    assert all(captions[number] > homes[number] for number in captions)


def test_text_fills_the_page_that_a_figure_does_not_fit(engine: str) -> None:
    blocks = [Paragraph(filler(30)), tower(1, 16), Paragraph(f"next {filler(40)}")]
    first, second = pages_of(document_of(*blocks), engine=engine)
    assert "next" in texts_on(first)
    assert texts_on(second)[0] == "root1"


def test_a_figure_goes_ahead_of_the_next_problem_if_that_leaves_only_a_small_gap(
    engine: str,
) -> None:
    blocks = [Paragraph(filler(50)), tower(1, 12), Heading(0, "problem2", "", "", "Why?")]
    pages = pages_of(document_of(*blocks), engine=engine)
    assert places(pages, "caption")[1] < places(pages, "problem")[2]


@pytest.mark.parametrize("lines", [38, 46, 50, 56])
def test_a_title_is_not_left_behind_by_a_figure_as_tall_as_a_page(engine: str, lines: int) -> None:
    blocks = [Paragraph(filler(lines)), Heading(0, "problem1", "", "", ""), tower(1, 24)]
    pages = pages_of(document_of(*blocks, tower(2, 24), Paragraph("Why?")), engine=engine)
    assert "problem1" not in [texts_on(page)[-1] for page in pages]
    assert places(pages, "problem")[1] < places(pages, "root")[1]


@pytest.mark.parametrize("title", ["Plain", "Дмитрий"])
def test_text_fills_the_page_before_a_turned_one(engine: str, title: str) -> None:
    blocks = [Paragraph("Before."), tower(1, 4, "landscape"), *[Paragraph(filler(4))] * 20]
    pages = pages_of(document_of(*blocks)._replace(title=title), engine=engine)
    assert list(map(is_upright, pages)) == [True, False, True]
    assert holes(pages) == []


def test_many_figures_in_a_row_are_all_printed_in_order(engine: str) -> None:
    towers = [tower(number, 2 + number % 9) for number in range(1, 41)]
    pages = pages_of(document_of(*towers, Paragraph("place1")), engine=engine)
    captions = places(pages, "caption")
    assert list(captions) == list(range(1, 41))
    assert captions[40][0] - places(pages, "place")[1][0] <= 4


def test_a_split_tree_is_cut_for_the_room_under_a_figure_that_waits(engine: str) -> None:
    labels = count()
    bush = TreeNode("top")
    for _ in range(12):
        branch = TreeNode("branch")
        branch.children = [TreeNode(f"leaf{next(labels)}") for _ in range(30)]
        bush.children.append(branch)
    split = tower(2, 1, "split")._replace(picture=bush)
    blocks = [Paragraph(filler(40)), tower(1, 10), split, Paragraph(filler(80))]
    pages = pages_of(document_of(*blocks), engine=engine)
    assert len(places(pages, "leaf")) == 360
    assert holes(pages) == []


def test_an_answer_may_be_pages_long_and_is_tinted_on_each(engine: str) -> None:
    pages = pages_of(document_of(Paragraph(filler(150), "answer")), engine=engine)
    assert sum(texts_on(page).count("words") for page in pages) == 900
    for page in pages:
        tinted = max(rect["bottom"] for rect in page.rects + page.curves)
        assert tinted > max(word["bottom"] for word in words_of(page)) - 1
    assert holes(pages) == []


@pytest.mark.parametrize("seed", range(2))
def test_a_blank_is_on_the_page_of_its_question(engine: str, seed: int) -> None:
    dice = Random(seed)
    blocks: list[Block] = []
    for number in range(1, 25):
        blanks = [
            tower(number, dice.randint(2, 10))._replace(caption=f"blank{number}"),
            Table((f"blank{number}", "Value"), (("", ""),) * dice.randint(2, 12), "ll", "blank"),
            Choices(("A.", "B."), (filler(1), f"blank{number}")),
        ]
        blocks.append(Heading(1, "(a)", "", "", f"question{number} {filler(dice.randint(0, 6))}"))
        blocks.append(Paragraph(filler(dice.randint(1, 6)), "conventions"))
        blocks += [dice.choice(blanks), Room(48)]
    pages = pages_of(worksheet_of(*blocks), engine=engine)
    for number, (page, _) in places(pages, "question").items():
        assert f"blank{number}" in texts_on(pages[page - 1])


def test_a_part_that_is_taller_than_a_page_stays_within_its_pages(engine: str) -> None:
    blocks = [Heading(0, "1", "", "", filler(10)), tower(1, 14), tower(2, 14), Room(580, True)]
    pages = pages_of(worksheet_of(*blocks), engine=engine)
    assert len(pages) >= 3
    assert all(line["bottom"] < FOOT_OF_TEXT for page in pages for line in page.lines)
    assert all(a < b for a, b in pairwise(places(pages, "caption").values()))

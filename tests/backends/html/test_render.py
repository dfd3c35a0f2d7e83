import re
from base64 import b64encode
from collections import Counter
from hashlib import sha256
from xml.etree import ElementTree

import pytest

from generator.backends.html import render
from generator.compose.worksheet import WorksheetComposer
from generator.core.words import code, strong, struck
from generator.document import figures as pictures
from generator.document.blocks import (
    Choices,
    Figure,
    Heading,
    Image,
    Paragraph,
    Room,
    Table,
    texts_of,
)
from generator.document.elements import CodeBlock, Display, ItemList, ListItem, ProseTable
from generator.document.formula import Words, row
from generator.document.prose import Prose, paragraphs_of, sentence
from tests.backends.documents import document_of, worksheet_of
from tests.backends.html.markup import body_of, parsed, rows_of, text_of, texts
from tests.helpers import EXAMPLES, SHIPPED, document

HOSTILE = "</script></style><x y=\"'>&lt;"
PICTURE = Image("image-1.png", b"not decoded", 100, 50)


def words_in(text):
    return Counter(re.findall(r"[A-Za-z]{2,}|[0-9]+", text))


def hash_of(element):
    return f"'sha256-{b64encode(sha256((element.text or '').encode()).digest()).decode()}'"


def policy_of(page):
    content = page.find(".//meta[@http-equiv='Content-Security-Policy']").get("content")
    return dict(rule.split(" ", 1) for rule in content.split("; "))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_key_is_well_formed_and_has_the_words_and_numbers_of_its_document(path):
    key = document(path)
    page = parsed(render.page(key))
    ids = [element.get("id") for element in page.iterfind(".//*[@id]")]
    assert len(set(ids)) == len(ids)
    assert page.find(".//*[@style]") is None and page.find(".//script") is None
    problems = [block for block in key.blocks if isinstance(block, Heading) and not block.level]
    assert len(page.findall(".//section[@class='problem']")) == len(problems)
    for element in [*page.iter("svg"), *page.iter("details"), *page.iter("math")]:
        element[:] = []
    runs = [
        run
        for block in key.blocks
        for text in texts_of(block)
        for runs in paragraphs_of(text)
        for run in runs
        if isinstance(run, str)
    ]
    runs += (block.caption for block in key.blocks if isinstance(block, Figure))
    wanted = words_in(re.sub("[\x00-\x1f]", " ", " ".join(runs)))
    missing = wanted - words_in(" ".join(page.find(".//main").itertext()))
    assert not missing


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_worksheet_is_well_formed_and_has_no_answer(path):
    page = parsed(render.page(document(path, WorksheetComposer)))
    assert len(page.findall(".//script")) == 1
    assert page.find(".//div[@class='text answer']") is None


def test_the_same_document_gives_the_same_bytes():
    path = next(path for path in EXAMPLES if path.stem == "map")
    assert render.page(document(path)) == render.page(document(path))


def test_the_policy_allows_only_the_pages_own_style_and_script():
    page = parsed(render.page(worksheet_of(Paragraph("Hello."))))
    assert policy_of(page) == {
        "default-src": "'none'",
        "img-src": "data:",
        "style-src": hash_of(page.find(".//style")),
        "script-src": hash_of(page.find(".//script[@type='module']")),
        "form-action": "'none'",
        "base-uri": "'none'",
    }
    assert "script-src" not in policy_of(parsed(render.page(document_of())))


def hostile_blocks(text):
    runs = (text, row(Words(text), "<&"))
    items = ItemList((ListItem("1.", (runs,)),))
    table = ProseTable(((runs,), (runs,)), "l")
    prose = Prose("", (runs, Display(Words(text)), CodeBlock((text,)), items, table))
    tree = pictures.TreeNode(text)
    tree.children = [pictures.TreeNode(text, arc=text)]
    vertices = (pictures.Vertex(text, text), pictures.Vertex("B"))
    drawn = [
        tree,
        pictures.Graph(vertices, (pictures.Edge(0, 1, text),)),
        pictures.RegionMap(((text, "B"),), (text,), ((text, text),)),
        pictures.Boards((pictures.Board(((text,),), text),)),
        pictures.NetPicture((pictures.Oval(text, pictures.SmallTable((text,), ((text,),))),), ()),
    ]
    key = (pictures.KeyEntry(text, pictures.TreeNode(text)),)
    return [
        Heading(0, text, text, text, prose),
        Heading(1, text, "", text, text),
        Paragraph(prose, "step", text),
        Paragraph(strong(text), "answer"),
        Table((text, sentence(text)), ((text, prose),), "ll"),
        Choices((text,), (prose,)),
        *(Figure(picture, text, key, number=1) for picture in drawn),
    ]


def test_hostile_text_stays_text():
    fields = ("title", "course", "author", "date", "code", "points", "student", "student_id")
    hostile = document_of(*hostile_blocks(HOSTILE))._replace(**dict.fromkeys(fields, HOSTILE))
    html = render.page(hostile)
    page = parsed(html)
    assert "<x" not in html and "</script>" not in html and html.count("</style>") == 1
    assert page.find(".//*[@y][@x]").tag == "text"
    for tag in ("title", "h1", "th", "pre", "li/p", "figcaption", "text"):
        assert HOSTILE in text_of(page.find(f".//{tag}"))


def test_a_fragment_cites_each_picture_as_a_file_that_stands_alone():
    markup, files = render.fragment([*hostile_blocks(HOSTILE), PICTURE], "@@HERE@@/")
    root = parsed(markup)
    assert root.find(".//svg") is None
    assert {image.get("src") for image in root.iter("img")} == {f"@@HERE@@/{n}" for n in files}
    assert all(image.get("alt") for image in root.iter("img"))
    assert files.pop(PICTURE.name) == PICTURE.data
    for data in files.values():
        assert ElementTree.fromstring(data).find("*[@font-family]") is not None


def test_headings_skip_no_rank_and_an_untitled_part_is_one():
    levels = [0, 2, 3, 4, 5, 6, 1]
    body = body_of(*(Heading(level, "(a)", "", "", "Why?") for level in levels))
    found = [each for each in body.iter() if re.fullmatch("h[0-9]", each.tag)]
    assert [int(each.get("aria-level", each.tag[1])) for each in found] == [1, 2, 3, 4, 5, 6, 7, 3]


def test_a_table_heads_its_rows_and_columns_and_says_which_are_marked():
    rows = (("a", "1"), ("b", "2"))
    body = body_of(Table(("", "Cost"), rows, "lr", marked=frozenset({1})))
    assert texts(body, ".//th[@scope='col']") == ["Cost"]
    assert texts(body, ".//th[@scope='row']") == ["a", "b (marked row)"]
    assert rows_of(body.find(".//tr[@class='marked']")) == [["b (marked row)", "2"]]


def test_a_header_that_is_only_a_formula_has_a_name():
    body = body_of(Table((sentence(row("x+1")),), (), "l"))
    assert body.find(".//th/math").get("aria-label") == "x + 1"


def test_a_table_that_is_an_answer_opens_one_unless_it_follows_one():
    table = Table(("x",), (("1",),), "l", "answer")
    assert texts(body_of(table), ".//p") == ["Answer."]
    assert texts(body_of(Paragraph("So:", "answer"), table, table), ".//p") == ["Answer. So:"]


def test_choices_say_which_are_ticked():
    body = body_of(Choices(("A", "B"), ("tea", "milk"), frozenset({1})))
    assert texts(body, ".//li") == ["☐ A tea", "☑ B milk"]


def test_styles_become_elements_and_go_on_past_a_formula():
    body = body_of(Paragraph(sentence("\x02so ", row("x"), " is\x03 ", code("a  b"), struck("c"))))
    assert texts(body, ".//p/strong") == ["so", "x", "is"]
    assert body.find(".//code").text == "a  b"
    assert texts(body, ".//s") == ["c"]


def test_a_list_keeps_its_numbers():
    items = ItemList((ListItem("3)", (("three",),)), ListItem("7)", (("seven",),))))
    body = body_of(Paragraph(Prose("", (items,))))
    assert [item.get("value") for item in body.iterfind(".//ol/li")] == ["3", "7"]


def test_a_leftward_paragraph_says_so():
    body = body_of(Paragraph(sentence("שלום לכל העולם")), Paragraph(sentence("Go to חיפה now")))
    assert [paragraph.get("dir") for paragraph in body.iter("p")] == ["rtl", None]


def test_an_image_is_in_the_page():
    source = body_of(PICTURE).find(".//img").get("src")
    assert source == "data:image/png;base64," + b64encode(PICTURE.data).decode()


def test_an_image_says_what_its_author_says_of_it():
    assert body_of(PICTURE._replace(alt=HOSTILE)).find(".//img").get("alt") == HOSTILE


def test_room_with_no_boxes_prints_nothing():
    assert render.body(document_of(Room(100))) == render.body(document_of())


def test_only_a_key_names_its_owner_in_the_title_block():
    key = document_of()._replace(author="The author", is_key=True, variant=3)
    assert texts(parsed(render.body(key)), ".//header//p") == [
        "Answer key",
        "Name: The author",
        "Variant 3",
    ]
    worksheet = key._replace(worksheet=True, is_key=False)
    assert texts(parsed(render.body(worksheet)), ".//header//p") == ["Variant 3"]

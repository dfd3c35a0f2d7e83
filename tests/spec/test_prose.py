"""An author's prose: what is markup, and what only looks like it."""

import subprocess
import sys
import textwrap

import pytest

from generator.core.errors import Place, SheetError
from generator.core.words import code, marked, strong
from generator.document.elements import CodeBlock, Display, ItemList, ListItem, ProseTable
from generator.document.formula import Alphabet, Array, row
from generator.document.prose import Prose, formulas_in
from generator.reading.nodes import Scalar
from generator.spec.prose import PROSE, PROSE_LINE
from tests.helpers import ROOT, document, mistakes

NOT_MARKUP = [
    *("A*", "IDA*", "h*(n)", "A* and IDA*", "C*", "2*x + 3*y", "2 * 3 * 4", "x**2 + y**2"),
    *("a*b*c", "(a+b)*(c+d)", "2*-3", "h^* and g^*", "长*宽*高", "h_1 + h_2", "__init__", "_x_"),
    *("_ _ _", "____", "123/_84/7_5", "<<a|b>>", "<b>", "&amp;", "[a](b)", "![a](b)"),
    *(r"\textbf{y}", "\\\\ and", r"a\_b", "# 3", "> 5", "---", "===", "~~x~~", "$5 or $6"),
    *(
        "a ` b",
        "``TeX quotes''",
        "`single' ones",
        "$, $$ or $$$",
        "$$ and then",
    ),
    *("$$ 4 stars", "Price = $$", "- 3", "1. x"),
]


def read(text: str, style: str = "|") -> Prose:
    return PROSE.read(Scalar(Place(1, 1), text, style))


def refusal(text: str) -> tuple[int, str]:
    with pytest.raises(SheetError) as caught:
        read(text)
    found = caught.value.mistakes[0]
    return found.place.line, found.message


def italic(text: str) -> str:
    return marked(text, ["italic"])


def bullets(*texts: str) -> ItemList:
    return ItemList(tuple(ListItem("", ((text,),)) for text in texts))


@pytest.mark.parametrize("typed", NOT_MARKUP)
def test_what_is_not_meant_as_markup_stays_alone_and_within_emphasis(typed: str) -> None:
    assert read(typed).elements == ((typed,),)
    assert read(f"**see {typed} now**").elements == ((strong(f"see {typed} now"),),)
    assert read(f"*see {typed} now*").elements == ((italic(f"see {typed} now"),),)
    assert read(f"- see {typed}\n- b").elements == (bullets(f"see {typed}", "b"),)


def test_no_two_such_texts_make_markup_together() -> None:
    pairs = [f"{first} and {second}" for first in NOT_MARKUP for second in NOT_MARKUP]
    assert [pair for pair in pairs if read(pair).elements != ((pair,),)] == []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("**A***", strong("A*")),
        ("**A* search**, *h*(n)*", f"{strong('A* search')}, {italic('h*(n)')}"),
        ("*A* and IDA**", italic("A* and IDA*")),
        ("*A* is optimal*", italic("A* is optimal")),
        ("*A* and *B* use A*", f"{italic('A')} and {italic('B')} use A*"),
        ("*from S to G*", italic("from S to G")),
        ("*the best x* is unique*", italic("the best x* is unique")),
        ("*Assume A* here", "*Assume A* here"),
        ("(*n*-queens)", f"({italic('n')}-queens)"),
        ("***both***", marked("both", ["bold", "italic"])),
        ("**a**/**b**", f"{strong('a')}/{strong('b')}"),
        ("**Note:** x", f"{strong('Note:')} x"),
        ("是**重点**了", f"是{strong('重点')}了"),
        (r"\*word\* and \$x\$", "*word* and $x$"),
        ("`*a*  $b$`s", code("*a*  $b$") + "s"),
        ("`` `a` ``", code("`a`")),
        ("`f'(x)` and `g'`", code("f'(x)") + " and " + code("g'")),
    ],
)
def test_styles_within_a_line(typed: str, expected: str) -> None:
    assert read(typed).elements == ((expected,),)


@pytest.mark.parametrize(
    "typed",
    [
        "It was in\n2020. Then it ended in\n2021. So",
        "It is n\n- 1 here and m\n- 1 there",
        "It is\n42. Then it is\n7. So",
        "f = g\n+ h\n+ c",
        "Text\n    indented\nTitle\n---",
        "- X O\n- - X\n* * *",
        "|X|O|\n|-|-|\n|O|X|",
        "X | O\n--|--\nO | X\n--|--\nX | X",
        "```\nnever closed",
    ],
)
def test_lines_that_only_look_like_markup_stay_one_paragraph(typed: str) -> None:
    joined = " ".join(typed.split())
    assert read(typed).elements == ((joined,),)
    assert read(f"{typed}\n\n- a\n- b").elements == ((joined,), bullets("a", "b"))


@pytest.mark.parametrize(
    "value",
    [
        "|\n  Do:\n  - a\n    b\n  - c\n\n  End.",
        ">\n  Do:\n\n  - a\n  b\n\n  - c\n\n  End.",
        ">\n  Do:\n    - a\n      b\n    - c\n  End.",
        "'Do:\n\n  - a b\n\n  - c\n\n  End.'",
        r'"Do:\n- a b\n- c\nEnd."',
        r'"Do:\n* a\nb\n* c\n\nEnd."',
    ],
)
def test_lists_work_in_every_style_that_keeps_line_ends(value: str) -> None:
    sheet = "problems:\n- " + textwrap.indent(f"text: {value}", "  ").lstrip()
    assert document(sheet).blocks[0].question.elements == (("Do:",), bullets("a b", "c"), ("End.",))


def test_two_spaces_nest_a_list_and_numbers_stay_as_typed() -> None:
    first = ListItem("9)", (("a",), bullets("1", "2"), ("more",)))
    second = ListItem("10)", (("- 3",),))
    typed = "9) a\n  - 1\n  - 2\n\n  more\n10) - 3"
    assert read(typed).elements == (ItemList((first, second)),)


def test_a_list_of_ones_counts_up() -> None:
    assert str(read("1. a\n1. b")) == "1. a\n\n2. b"


def test_a_lone_item_needs_a_colon() -> None:
    assert read("Hint:\n- a").elements == (("Hint:",), bullets("a"))


def test_a_fence_keeps_its_lines_as_typed() -> None:
    typed = "So\n```python\nif *a*:\n\n\t- $x$\n```\nends"
    assert read(typed).elements == (("So",), CodeBlock(("if *a*:", "", "    - $x$")), ("ends",))


@pytest.mark.parametrize("typed", ["a $$x$$, b", r"a \[ x \], b", "a\n$$\nx\n$$,\nb"])
def test_a_display_parts_its_paragraph_and_takes_its_comma(typed: str) -> None:
    assert read(typed).elements == (("a",), Display(row("x,")), ("b",))


def test_a_display_may_have_lines() -> None:
    lines = ((row("a"), row("=b")), (row(), row("=c")))
    assert read(r"$$a &= b \\[2pt] &= c \\$$").elements == (Display(Array(lines, "aligned")),)


def test_a_wrapped_formula_starts_no_list() -> None:
    assert read("So \\(a\n- b\n- c\\)").elements == (("So ", row("a-b-c")),)


def test_maths_is_found_in_bold_lists_and_cells() -> None:
    prose = read("**$a$**\n\n- \\(b\\)\n- $$c$$\n\n| $d$ |\n|---|\n| $$e$$ |")
    assert formulas_in(prose) == [Alphabet(row("a"), "bold italic"), *map(row, "bcde")]


@pytest.mark.parametrize(
    ("cell", "runs"),
    [
        ("$|x|$", (row("|x|"),)),
        ("`a | b`", (code("a | b"),)),
        (r"a \| b", ("a | b",)),
        ("P(a|b)", ("P(a|b)",)),
        ("|x|", ("|x|",)),
        ("- 1", ("- 1",)),
    ],
)
def test_a_bar_in_a_cell_does_not_split_it(cell: str, runs: tuple[object, ...]) -> None:
    rows = ((("a",), ("b",)), (runs, ("2",)))
    table = ProseTable(rows, "cr")
    assert read(f"| a | b |\n|:-:|--:|\n| {cell} | 2 |\nEnd").elements == (table, ("End",))


def test_a_row_with_extra_cells_widens_its_table() -> None:
    rows = ((("a",), ("b",), ()), (("1",), ("2",), ("3",)), (("4",), (), ()))
    assert read("a | b\n--- | ---\n1 | 2 | 3\n4 |").elements == (ProseTable(rows, "lll"),)


def test_placeholders_are_filled_everywhere_and_never_with_markup() -> None:
    typed = "- {start}\n- `{start}` \\({start}\\)\n\n| {start} |\n|---|"
    prose = read(typed).filled({"start": "*a*|$b$"})
    cells = [runs[0] for runs in prose.paragraphs]
    assert cells == ["*a*|$b$", code("*a*|$b$") + " ", "*a*|$b$"]
    assert prose.source == "- *a*|$b$\n- `*a*|$b$` \\({start}\\)\n\n| *a*|$b$ |\n|---|"


def test_a_line_has_styles_and_maths_but_no_structure() -> None:
    line = PROSE_LINE.read(Scalar(Place(), "1. **a** $$x$$\n2. b", "|"))
    assert line.elements == ((f"1. {strong('a')} ", row("x"), " 2. b"),)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("".join("  " * level + "- a\n" for level in range(7)), "limit of 6 levels"),
        ("|a" * 21 + "\n" + "|--" * 21, "limit of 20 columns"),
        ("|a" * 20 + "\n" + "|--" * 20 + "\n|b" * 300, "limit of 5,000 cells"),
    ],
    ids=["levels", "columns", "cells"],
)
def test_what_is_past_a_limit_is_refused(typed: str, says: str) -> None:
    assert says in refusal(typed)[1]


def test_bad_maths_is_reported_at_its_own_line() -> None:
    line, message = refusal("One\n\n$$\\input$$")
    assert line == 4 and "not an allowed command" in message


@pytest.mark.parametrize("unit", ["*", "[", "`", "$", "\\(", "\\[", "*a ", "- ", "|", "``a'' "])
def test_a_long_repeat_of_one_sign_stays_as_typed(unit: str) -> None:
    typed = (unit * (20_000 // len(unit))).strip()
    assert read(typed).elements == ((typed,),)


def test_deeply_nested_emphasis_is_flattened() -> None:
    (paragraph,) = read("*ab " * 2000 + "cd* " * 2000).paragraphs
    assert "*" not in paragraph[0]


def test_text_without_markup_does_not_import_the_parser() -> None:
    program = (
        "import sys; from tests.helpers import document;"
        "document('problems: [{text: \"A* and IDA* use $h$, 2*x*y and `f`\"}]');"
        "sys.exit('markdown_it' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


@pytest.mark.parametrize("command", ["to", "neg", "times", "rho"])
def test_maths_that_double_quotes_would_mangle_is_refused(command):
    (found,) = mistakes(f'problems: [{{text: "Is $a \\{command} b$ so?"}}]')
    assert "single quotes" in found.message


def test_a_bar_is_escaped_in_code_in_a_cell():
    heading = document("problems:\n- text: |\n    |x|y|\n    |--|--|\n    |`a \\| b`|c|").blocks[0]
    assert (code("a | b"),) in heading.question.paragraphs

"""Tables of examples, as people type, paste and save them."""

import io
from fractions import Fraction

import pytest
from openpyxl import Workbook

from generator.core.errors import SheetError
from generator.core.limits import Limits
from generator.spec.loader import load
from tests.helpers import mistakes, read, source, words

HEADER = ("Soil", "Rain", "Crop")
ROWS = [("clay", "1.5", "good"), ("sand", "2", "poor"), ("clay", "-0.25", "poor")]
COMMAS = "Soil,Rain,Crop\nclay,1.5,good\nsand,2,poor\nclay,-0.25,poor\n"
SEMICOLONS = COMMAS.replace(",", ";").replace(".", ",")
KNN = {"algorithm": "knn"}


def sheet(table, solve=None, ask=None, **keys):
    return source({"kind": "data", "table": table, **keys}, solve, ask, text="Look.")


def instance(table, **keys):
    return read(sheet(table, **keys)).problems[0].case.problem


def message(table, solve=None, **keys):
    return mistakes(sheet(table, solve, "entropy", **keys))[0].message


@pytest.fixture
def filed(tmp_path):
    def read_file(data, name="crops.csv"):
        (tmp_path / name).write_bytes(data)
        text = source({"kind": "data", "file": name}, text="Look.")
        return load(text.encode(), str(tmp_path / "s.yaml"), Limits()).problems[0].case.problem

    return read_file


SPELLINGS = [
    COMMAS,
    SEMICOLONS,
    COMMAS.replace(",", ", "),
    COMMAS.replace(",", ",\t"),
    COMMAS.replace(",", "\t"),
    COMMAS.replace(",", "\t\t"),
    COMMAS.replace(",", " "),
    COMMAS.replace(",", " \xa0 "),
    SEMICOLONS.replace(";", "  "),
    SEMICOLONS.replace(";", "\t"),
    COMMAS.replace("\n", "\n\n"),
    COMMAS.replace("\n", ",,\n,,,,\n"),
    "".join(f",{line}\n" for line in COMMAS.split()),
    "Harvests\n" + COMMAS,
    "Harvests,,\n,,\n" + COMMAS,
    "Harvests of 2020\n" + COMMAS,
    "Harvests, by soil\n\n" + COMMAS,
    "Harvests, by soil\n" + SEMICOLONS,
    "Table 2: all the harvests\n" + COMMAS.replace(",", " "),
    "sep=;\n" + SEMICOLONS,
    f"```csv\n{COMMAS}```",
    'Soil,Rain,Crop\n"clay","1,5",good\nsand,2,poor\nclay,"-0,25",poor',
    "| Soil | Rain | Crop |\n|:--|--:|---|\n|clay|1.5|good|\n|sand|2|poor|\n|clay|-0.25|poor|",
    "Soil|Rain|Crop\n-|-|-\nclay|1.5|good\nsand|2|poor\nclay|-0.25|poor",
]


@pytest.mark.parametrize("table", [*SPELLINGS, COMMAS.split(), [HEADER, *ROWS]])
def test_every_spelling_gives_the_same_table(table):
    found = instance(table)
    assert (found.header, found.rows) == (HEADER, ROWS)
    assert found.dataset().examples[2].numbers == (None, Fraction(-1, 4))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gives_that_table_too(filed, encoding):
    assert filed(("Harvests;;\n" + SEMICOLONS).replace("\n", "\r\n").encode(encoding)).rows == ROWS


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def test_a_workbook_may_have_a_title_a_margin_and_notes(filed):
    workbook = Workbook()
    workbook.create_sheet("Notes").append(["Measured in May"])
    for row in [["Harvests"], [], HEADER, *((a, float(b), c) for a, b, c in ROWS)]:
        workbook.active.append([None, *row])
    assert filed(saved(workbook), "crops.xlsx").rows == ROWS
    workbook.active["D5"] = None
    with pytest.raises(SheetError, match=r"in row 5 of `crops.xlsx`, this row has no value"):
        filed(saved(workbook), "crops.xlsx")
    workbook.copy_worksheet(workbook.active)
    with pytest.raises(SheetError, match="each hold a table"):
        filed(saved(workbook), "crops.xlsx")


def test_a_mistake_in_a_file_has_its_name_and_line(filed):
    with pytest.raises(SheetError, match=r"in line 6 of `crops.csv`, this row has 2 cells for 3"):
        filed(f"\n{COMMAS}loam,3\n".encode())


def test_a_mistake_in_the_sheet_is_on_its_own_line():
    rows = "".join(f"      {line}\n" for line in f"{COMMAS}\nClay,3,good".split("\n"))
    (found,) = mistakes(
        f"problems:\n- ask: entropy\n  given:\n    kind: data\n    table: |\n{rows}"
    )
    assert found.place.line == 11
    assert "`Clay` and `clay`" in found.message


def test_wide_gaps_keep_a_value_of_two_words_whole():
    assert instance("Soil       Crop\nwet clay   good\nsand       poor").rows[0][0] == "wet clay"


def test_equal_numbers_are_one_value():
    data = instance("x,c\n1,+1\n1.0,1\n2,-1", query=["2.00"]).dataset()
    assert (data.values, data.classes, data.query.values) == (
        {"x": ("1", "2")},
        ("+1", "-1"),
        ("2",),
    )


@pytest.mark.parametrize(
    ("table", "keys", "said"),
    [
        (COMMAS + "loam,1,5,good", {}, "4 cells for 3 columns; write decimals with a point"),
        (COMMAS + "loam,,good", {}, "no value for `Rain`"),
        (COMMAS + "loam,1,", {}, "no value for `Crop`"),
        (COMMAS + "?,1,good", {}, "looks like a missing value"),
        (COMMAS + "caly,1,good", {}, "`caly` and `clay`"),
        (COMMAS + "loam,l,good", {"numeric": "Rain"}, "`l` under `Rain` is not a number"),
        (COMMAS + "loam,about 2,good", {}, "`about 2` under `Rain` is not a number"),
        (COMMAS + COMMAS, {}, "repeats the header"),
        (COMMAS.partition("\n")[2], {}, "looks like an example"),
        (COMMAS.replace("Soil,", ""), {}, "has 2 cells, but the next has 3"),
        (COMMAS.replace("Soil,Rain,", "Soil Rain "), {}, "has 1 cell, but the next has 3"),
        (COMMAS.replace("Soil", ""), {}, "column 1 has no name"),
        (COMMAS.replace("Soil", "Rain"), {}, "two columns are called `Rain`"),
        ("Some points\nx c\n" + "1 a\n2 b\n" * 3, {}, "this line or the next could be the header"),
        ("x,y\n1,5,2,5\n3,5,4,5", {}, "A decimal comma needs semicolons"),
        ("x;c\n1,250;a\n2;b", {}, "write `1.250` or `1250`"),
        ("x;c\n1.250;a\n2,5;b", {}, "write `1,250` or `1250`"),
        ("x,c", {}, "has no rows"),
        (COMMAS, {"target": "Crops"}, "did you mean `Crop`?"),
        (COMMAS, {"attributes": ["Soil", "Soil"]}, "appears twice"),
        (COMMAS, {"attributes": ["Soil"], "target": "Soil"}, "is the `target`"),
        (COMMAS, {"id": "Soil"}, "`clay` names an earlier row too"),
        (COMMAS, {"query": {"Soil": "Clay"}}, "did you mean `clay`?"),
        (COMMAS, {"query": {"Rain": "wet"}}, "`wet` is not a number"),
        (COMMAS, {"query": {"Crop": "good"}}, "gives `Crop`, the class"),
        (COMMAS, {"query": ["clay", 1, "good"]}, "3 values for 2 attributes"),
        (COMMAS, {"test": "clay,1"}, "2 cells for 3 columns"),
        (COMMAS, {"test": "clay,1,Good"}, "did you mean `good`"),
        (COMMAS, {"where": {"Soil": "loam"}}, "no row has `loam`"),
        (COMMAS, {"where": {"Soil": "sand", "Rain": 1.5}}, "no row has all"),
        pytest.param("x,c\n" + "1,a\n" * 20_001, {}, "limit of 20,000 rows", id="long"),
        ([[f"x{i}" for i in range(101)], [0] * 101], {}, "limit of 100 columns"),
    ],
)
def test_what_is_wrong_or_unclear_gets_a_message(table, keys, said):
    assert said in message(table, **keys)


def test_a_word_among_a_few_counts_is_one_more_value():
    assert instance("Doors,c\n2,a\n3,a\n4,b\nmore,b").dataset().values["Doors"][-1] == "more"


def test_a_column_that_nothing_uses_may_have_gaps():
    assert instance("x,note,c\n1,,a\n2,?,b", attributes="x").dataset().attributes == ("x",)


@pytest.mark.parametrize(
    "query", ["clay, 2", "clay 2", "(clay, 2)", ["clay", 2, "?"], "Rain = 2, Soil = clay"]
)
def test_a_query_is_typed_in_order_or_by_name(query):
    assert instance(COMMAS, query=query).dataset().query.values == ("clay", "2")


@pytest.mark.parametrize("test", ["loam 3 good", "loam;3;good", ["loam", 3, "good"]])
def test_test_rows_count_from_one_and_add_no_values(test):
    data = instance(COMMAS, test=test).dataset()
    assert [(row.number, row.values, row.label) for row in data.test] == [
        (1, ("loam", "3"), "good")
    ]
    assert data.values["Soil"] == ("clay", "sand")


def test_rows_keep_their_numbers_under_where():
    data = instance(COMMAS, where={"Soil": "clay"}).dataset()
    assert [example.number for example in data.examples] == [1, 3]


@pytest.mark.parametrize("algorithm", ["id3", "naive-bayes", "perceptron", "knn"])
def test_an_id_is_not_learned_from_until_it_is_declared(algorithm):
    table, solve = "No,x,c\n1,5,+\n2,5,-\n3,7,+", {"algorithm": algorithm}
    assert "add `id: No`" in message(table, solve)
    assert read(sheet(table, solve, "entropy", attributes=["No", "x"])).answers()


def test_a_measurement_that_runs_1_2_3_is_said_to_be_an_attribute():
    assert "The column x is an attribute" in words(
        sheet("x,y,c\n1,5,a\n2,5,b\n3,7,a", KNN, "entropy")
    )


def test_the_last_column_is_no_attribute_of_a_classifier():
    assert "`y` is the class" in message("x,y\n4,5\n2,5", KNN, attributes=["x", "y"])


def test_the_page_names_a_class_of_numbers_but_not_for_k_means():
    table = "x,y\n4,0\n2,1"
    assert "The class is in the column y" in words(sheet(table, KNN, "accuracy"))
    assert "class" not in words(
        sheet(table, {"algorithm": "k-means", "centers": [[1, 1]]}, "centers")
    )


def test_a_long_table_keeps_its_ends_and_says_where_the_rest_is():
    page = words(sheet("x,c\n" + "1,a\n2,b\n" * 150))
    assert "Rows 11 to 290 are not shown: all 300 are in the YAML file" in page
    assert "10 | 2 | b\n… | … | …\n291 | 1 | a" in page


@pytest.mark.parametrize("as_lists", [False, True])
def test_a_sheet_holds_5000_rows_of_50_columns(as_lists):
    rows = [[f"x{i}" for i in range(50)], *[["sunny"] * 50] * 5000]
    assert len(instance(rows if as_lists else "\n".join(map(",".join, rows))).rows) == 5000

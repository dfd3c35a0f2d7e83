import random
from fractions import Fraction
from math import log

import pytest
from sklearn.naive_bayes import CategoricalNB

from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Table
from tests.helpers import answer, document, mistakes, read, source, words
from tests.topics.samples import grade

MAIL = {
    "kind": "data",
    "table": [
        ["Link", "Hour", "Mail"],
        ["some", "night", "spam"],
        ["some", "day", "spam"],
        ["some", "night", "spam"],
        ["no", "day", "ham"],
        ["some", "day", "ham"],
    ],
    "query": ["some", "day"],
}
NEVER_TOGETHER = ["no", "night"]


def bayes(k=0, prior=False):
    return {"algorithm": "naive-bayes", "smoothing": k, "smooth-prior": prior}


def drawn_rows(dice, size):
    """Three attributes of three values, and three classes. All of them occur."""
    rows = [[value] * 4 for value in (0, 0, 1, 2)]
    return rows + [[dice.randrange(3) for _ in range(4)] for _ in range(size)]


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_scikit_learn(seed):
    dice = random.Random(seed)
    rows, test, k = drawn_rows(dice, 15), drawn_rows(dice, 6), dice.choice([0.5, 1, 3])
    query = test[-1][:3]
    given = {"kind": "data", "table": [list("ABCY"), *rows], "query": query, "test": test}
    found = answer(given, bayes(k), ["tables", "distribution", "accuracy"])
    model = CategoricalNB(alpha=k).fit([row[:3] for row in rows], [row[3] for row in rows])

    chances = [float(Fraction(each)) for each in found["distribution"].values()]
    assert chances == pytest.approx(model.predict_proba([query])[0])
    for name, logarithms in zip("ABC", model.feature_log_prob_, strict=True):
        for own, theirs in zip(
            found["tables"]["likelihoods"][name].values(), logarithms, strict=True
        ):
            assert [log(Fraction(each)) for each in own.values()] == pytest.approx(theirs)
    guesses = model.predict_proba([row[:3] for row in test]).round(12).argmax(axis=1)
    right = sum(int(guess) == row[3] for guess, row in zip(guesses, test, strict=True))
    assert Fraction(found["accuracy"]) == Fraction(right, len(test))


@pytest.mark.parametrize(
    ("changes", "solve", "scores"),
    [
        ({}, bayes(), {"spam": "1/5", "ham": "1/5"}),
        ({}, bayes(1), {"spam": "24/125", "ham": "3/20"}),
        ({}, bayes(1, prior=True), {"spam": "32/175", "ham": "9/56"}),
        ({"query": {"Hour": "night"}}, bayes(), {"spam": "2/5", "ham": 0}),
        ({"query": {"Hour": "dusk"}}, bayes(1), {"spam": "1/10", "ham": "2/25"}),
    ],
)
def test_scores(changes, solve, scores):
    assert answer(MAIL | changes, solve, "scores") == scores


def test_a_tie_goes_to_the_first_class_and_the_key_says_so():
    assert answer(MAIL, bayes(), "prediction") == "spam"
    assert "spam and ham tie" in words(source(MAIL, bayes(), "prediction"))
    assert "equal scores" not in words(source(MAIL, bayes(1), "prediction"))


@pytest.mark.parametrize("ask", ["scores", "distribution", "prediction"])
def test_scores_that_are_all_0_are_a_mistake_at_the_query(ask):
    sheet = source(MAIL | {"query": NEVER_TOGETHER}, bayes(), ask)
    (found,) = mistakes(sheet.replace('"query"', '\n"query"'))
    assert "every class scores 0 for the query" in found.message
    assert found.place.line == 2


def test_such_a_query_does_not_bar_the_tables_or_the_accuracy():
    sheet = source(MAIL | {"query": NEVER_TOGETHER}, bayes(), ["tables", "accuracy"])
    assert "right for 4 of 5 rows" in words(sheet)


def test_a_test_row_with_a_new_value_needs_smoothing():
    given = MAIL | {"test": [["no", "day", "ham"], ["no", "dusk", "ham"]]}
    (found,) = mistakes(source(given, bayes(), "accuracy"))
    assert "row 2 of `test`, since no row has `dusk` under `Hour`" in found.message
    key = words(source(given, bayes(1), "accuracy"))
    assert "only a test row has gets a count of 0" in key
    assert "spam: 0.024, ham: 0.05" in key


@pytest.mark.parametrize(("k", "likelihood"), [(0, 0), (1, "1/2")])
def test_a_class_that_where_leaves_empty_scores_0(k, likelihood):
    given = MAIL | {"where": {"Hour": "night"}, "query": {"Link": "some"}}
    found = answer(given, bayes(k), ["tables", "distribution"])
    assert found["tables"]["likelihoods"]["Link"]["ham"] == {"some": likelihood, "no": likelihood}
    assert found["distribution"] == {"spam": 1, "ham": 0}
    assert ("has no rows" in words(source(given, bayes(k), ["tables", "scores"]))) == (not k)


@pytest.mark.parametrize(
    "asks",
    [["tables", "scores", "distribution", "prediction"], ["prediction", "accuracy", "tables"]],
)
def test_the_smoothing_is_visible_and_shown_once(asks):
    key = words(source(MAIL, bayes(1), asks))
    assert key.count("P(Link = some | Mail) | (3 + 1)/(3 + 2) = 4/5 | (1 + 1)/(2 + 2) = 2/4") == 1
    assert key.count("its prior times") == 1


def test_a_worksheet_states_the_smoothing_and_has_no_counts():
    sheet = words(source(MAIL, bayes(2), ["tables", "prediction"]), WorksheetComposer)
    assert sheet.count("k = 2 for the likelihoods but not the prior") == 1
    assert "(3 + 2)" not in sheet


def test_of_narrows_to_attributes_or_classes():
    def narrowed(ask, of):
        return read(source(MAIL, bayes(1), ask, of=of)).answers()["q"][ask]

    assert list(narrowed("tables", "Hour")["likelihoods"]) == ["Hour"]
    assert narrowed("scores", "ham") == {"ham": "3/20"}
    assert narrowed("distribution", "ham") == {"ham": "25/57"}


def test_a_long_trial_keeps_its_ends():
    given = {"kind": "data", "table": [list("ABCY"), *drawn_rows(random.Random(0), 96)]}
    assert "The 84 rows between are not shown." in words(source(given, bayes(), "accuracy"))
    assert "too large" in mistakes(source(given, bayes(), "accuracy"), search=10)[0].message
    assert "under `of`" in mistakes(source(given, bayes(), "tables"), tree=10)[0].message


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("{spam: 1/5, ham: 1/5}", "smoothing: 0"),
        ("{spam: 32/175, ham: 9/56}", "smooth-prior: true"),
    ],
)
@pytest.mark.parametrize("command", ["check", "match"])
def test_another_smoothing_explains_an_answer(tmp_path, cli, command, typed, says):
    sheet, answers = tmp_path / "sheet.yaml", tmp_path / "answers.yaml"
    sheet.write_text(source(MAIL, bayes(1), "scores"))
    answers.write_text(f"q:\n  scores: {typed}\n")
    assert says in cli(command, sheet, answers).out


def test_a_negative_smoothing_is_refused():
    assert "cannot be negative" in mistakes(source(MAIL, bayes(-1), "tables"))[0].message


def test_a_first_column_of_names_is_not_learned_from():
    table = ["Name Hour Mail", "ann day spam", "bob day ham", "cy night spam", "di night ham"]
    (found,) = mistakes(source({"kind": "data", "table": table}, bayes(), "tables"))
    assert "`Name`" in found.message


@pytest.mark.parametrize("solve", [bayes(), bayes(0.5, prior=True), bayes(1) | {"digits": 2}])
def test_the_cells_of_the_key_are_right_when_typed_back(solve):
    sheet = source(MAIL, solve, "tables")
    (table,) = (b for b in document(sheet).blocks if isinstance(b, Table) and b.role == "answer")
    typed = ", ".join(
        f"{name.replace('Mail', given)} = {cell}"
        for name, *cells in table.rows
        for given, cell in zip(table.header[1:], cells, strict=True)
    )
    assert grade(read(sheet), "q", "tables", typed).is_right

"""What could be read in two ways, Prolog's notation, and how sentences are set."""

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.topics.logic.sentences.printing import as_plain
from tests.helpers import mistakes, read, source, words
from tests.topics.logic.first_order.test_kind import problem, sheet
from tests.topics.logic.first_order.test_meaning import graded
from tests.topics.samples import grade

RULE = "∀x. P(x) & Q(x) => R(x)"
PROLOG = "variables: upper-case\nkb: |\n  p(a, b).\n  p(b, c).\n  p(b, d).\n"


@pytest.mark.parametrize(
    "typed",
    [
        r"\forall x (P(x)~\land Q(x)~\to R(x))",
        r"\forall x (\sim P(x) \lor \sim Q(x) \lor R(x))",
        r"forall x. P(x) /\ Q(x) -> R(x)",
        r"forall x. ~(P(x)/\Q(x)/\(~R(x)))",
        "∀x (P(x) ∧ Q(x)) ⇒ R(x)",
    ],
)
def test_what_has_one_reading_is_right(typed):
    assert graded(typed, RULE).is_right


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (r"\forall x~(P(x) \land Q(x) \to R(x))", "LaTeX's space"),
        (r"∀x (P(x) \land~Q(x) \to R(x))", "LaTeX's space"),
        ("(∀x)(P(x) ∧ Q(x)) → R(x)", "has closed"),
        ("∀s (P(s)) ∧ Q(s) → R(s)", "has closed"),
        ("∀x:P Q(x) → R(x)", "a sort"),
        ("∀x P(x) ∃y Q(y)", "connective is missing"),
        ("(x)(P(x) → R(x))", "`forall x`"),
        ("~(Ex)(P(x) & ~R(x))", "`exists x`"),
        (r"\exists^{=1} x P(x)", "`exists! x`"),
        ("∀x P(Q(x))", "is a predicate of 1 argument in this question, not a function"),
    ],
)
def test_a_person_is_told_why_an_answer_is_not_marked(typed, reason):
    found = graded(typed, RULE)
    assert found.verdict == "unreadable"
    assert reason in found.reason


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (r"kb: \forall x~(P(x) \to Q(x))", "LaTeX's space"),
        ("kb: ∀x Dog(x) ⇒ Barks(y)", "`y` is used only here"),
        ("kb: ∃d Dog(d) ∧ Barks(e)", "`e` is used only here"),
        ("kb: q(A) :- p(A, B).", "`variables: upper-case`"),
        ("kb: p(X, Y) => q(Y, X)", "`variables: upper-case`"),
        ("kb: [q(x) :- p(x), r(x)]", "a line of its own"),
        ("kb: q(x) :- p(x), not(r(x)).", "only as atoms"),
        ("kb: first(x, [x|y])", "`cons(X, T)`"),
    ],
)
def test_a_sheet_is_not_guessed_at(given, message):
    (found,) = mistakes(sheet(given))
    assert message in found.message


@pytest.mark.parametrize("kb", ["[∀x P(x), P(e)]", "(∀x P(x)) => P(a)", "∀x R(x, y)\nvars: [y]"])
def test_a_letter_that_is_meant_raises_no_doubt(kb):
    assert problem(f"kb: {kb}").kb


@pytest.mark.parametrize(
    ("more", "answers"),
    [
        ("  mid(X) :- p(X, _), p(_, X).\nquery: ?- mid(X).", [{"X": "b"}]),
        ("query: p(a, X), p(X, _)", [{"X": "b"}]),
        ("query: p(_, _)", [{}]),
        ("query: p(_Same, _Same)", []),
    ],
)
def test_prolog_is_read_with_its_anonymous_variables(more, answers):
    assert read(sheet(PROLOG + more, "answers")).answers()["q"]["answers"] == answers


def test_an_argument_is_valid_or_invalid():
    given = {"kind": "first-order", "kb": "P(A)", "query": "P(B)"}
    found = read(source(given, None, "entails"))
    verdicts = [grade(found, "q", "entails", each).is_right for each in ("invalid", "valid")]
    assert verdicts == [True, False]


def test_a_quantifier_that_stands_last_has_no_brackets():
    (formula,) = problem("kb: ∀s. (∃c R(c, s)) => ~∃c. P(c) & R(s, c)").kb
    assert as_plain(formula) == "∀s ((∃c R(c, s)) ⇒ ¬∃c (P(c) ∧ R(s, c)))"


def test_a_part_with_a_new_query_says_only_that():
    parts = "  parts: [{ask: entails}, {given: {query: Likes(Ada, Ada)}, ask: entails}]\n"
    kb = "[Cook(Ada), Cook(x) => Likes(x, x), Likes(x, y) => Knows(x, y)]"
    text = f"problems:\n- given: {{kind: first-order, kb: {kb}, query: Cook(z)}}\n{parts}"
    assert words(text, WorksheetComposer).count("sentences below") == 1


def test_a_shared_world_stands_above_the_parts():
    parts = "  parts: [{given: {kb: P(a)}, ask: holds}, {given: {kb: P(b)}, ask: holds}]\n"
    text = f"problems:\n- given: {{kind: first-order, world: {{domain: [a, b], P: [a]}}}}\n{parts}"
    page = words(text, WorksheetComposer)
    assert page.count("Objects") == 1
    assert page.index("Objects") < page.index("The knowledge base is")


def test_holds_says_a_fact_once():
    page = words(sheet("kb: P(a) & ∃x Q(x)\nworld: {domain: [a], P: [a], Q: [a]}", "holds"))
    assert page.replace(" ", "").count("P(a)istrue") == 1


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("∃x.(P(x) ∧ Q(x)) → R(A)", "unreadable"),
        ("∀x.(P(x) ∧ Q(x)) → R(A)", "unreadable"),
        ("∃x P(x) ∧ Q(x) → R(A)", "unreadable"),
        ("∃x (P(x) ∧ Q(x) → R(A))", "wrong"),
    ],
)
def test_what_is_right_by_the_least_reach_goes_to_a_person(typed, verdict):
    assert graded(typed, "(∃x. P(x) & Q(x)) => R(A)").verdict == verdict


def test_a_wrong_answer_with_few_brackets_is_told_how_it_was_read():
    assert "read as `∀x (P(x) ∧ R(x))`" in graded("∀x P(x) ∧ R(x)", RULE).reason
    assert "read as" not in graded("∀x (P(x) ∧ R(x))", RULE).reason


def test_prolog_has_comments_and_rules_of_several_lines():
    more = (
        "  % more\n  p(d, e). p(e, f).\n  q(X) :- % two on\n    p(b, Y),\n    p(Y, X).\nquery: q(X)"
    )
    assert read(sheet(PROLOG + more, "answers")).answers()["q"]["answers"] == [{"X": "e"}]
    assert "`:-`" in mistakes(sheet(PROLOG + "  q(X) :-"))[0].message


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("Who = _, What = _", "right"),
        ("Who = _G1, What = Z2", "right"),
        ("Who = _G1, What = _G1", "wrong"),
        ("Who = John, What = Z", "unreadable"),
    ],
)
def test_an_unknown_word_is_no_variable(typed, verdict):
    found = read(sheet("variables: upper-case\nkb: p(X, Y)\nquery: p(Who, What)", "answers"))
    assert grade(found, "q", "answers", typed).verdict == verdict


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("false, x = 2", "right"), ("false, x = 1", "unreadable"), ("true, x = 1", "wrong")],
)
def test_a_witness_is_checked(typed, verdict):
    found = read(sheet("kb: ∀x P(x)\nworld: {domain: [1, 2], P: [1]}", "holds"))
    assert grade(found, "q", "holds", typed).verdict == verdict


@pytest.mark.parametrize(("kb", "verdict"), [("P(A)", "right"), ("Q", "unreadable")])
def test_the_query_may_be_called_q_if_no_symbol_is(kb, verdict):
    found = read(source({"kind": "first-order", "kb": kb, "query": "P(B)"}, None, "entails"))
    assert grade(found, "q", "entails", "KB ⊭ Q").verdict == verdict

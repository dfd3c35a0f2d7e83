"""Formulas are read as they were meant, or refused at their column."""

import random

import pytest

from generator.document.one_line import one_line
from generator.reading.sentences.parser import DEEPEST, LONGEST, BadFormula, parse
from generator.topics.logic.sentences.printing import as_maths, as_plain, as_typed
from tests.helpers import mistakes, read
from tests.topics.logic.random_sentences import random_sentence


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("~A & B | C => D <=> E", "(((¬A ∧ B) ∨ C) ⇒ D) ⇔ E"),
        ("A -> B -> C", "A ⇒ (B ⇒ C)"),
        ("A iff B IFF C", "A ⇔ (B ⇔ C)"),
        ("(P v Q) ^ v V w", "((P ∨ Q) ∧ v) ∨ w"),
        (r"A /\ B \/ -C", "(A ∧ B) ∨ ¬C"),
        ("A·B + [C ⊃ ⊥] ≡ ⊤", "((A ∧ B) ∨ (C ⇒ False)) ⇔ True"),
        (r"$\neg P_{1,2} \land \left(\text{Wet} \to x₁\right)$", "¬P_1_2 ∧ (Wet ⇒ x1)"),
        ("not(A) implies notes or T.", "¬A ⇒ (notes ∨ T)"),
        ("(A & B) & C", "(A ∧ B) ∧ C"),
    ],
)
def test_each_spelling_is_read(typed, meant):
    assert as_plain(parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "column", "remedy"),
    [
        ("A xor B", 3, "~(A <=> B)"),
        ("A ⊕ B", 3, "~(A <=> B)"),
        ("A != B", 3, "~(A <=> B)"),
        ("A' + B", 2, "`~A`"),
        ("P(a) & Q", 2, "P_a_b"),
        ("R & PvQ", 5, "`|` for or"),
        ("B1,A", 3, "P_1_2"),
        ("A <= B", 3, "premise first"),
        ("A = B", 3, "`=>` or `<=>`"),
        ("A | 1", 5, "`true`"),
        ("A B", 3, "connective is missing"),
        ("A - B", 3, "connective is missing"),
        ("if A then B", 4, "A => B"),
        ("(A | B", 1, "add `)`"),
        ("(A | B]", 7, "write `)`"),
        ("A)", 2, "closes no bracket"),
        ("A & & B", 5, "symbol is missing"),
        ("A =>", 3, "finish"),
        ("A |= B", 3, "`query`"),
        ("∀x P", 1, "first-order"),
    ],
)
def test_what_could_be_misread_is_refused(typed, column, remedy):
    with pytest.raises(BadFormula) as refusal:
        parse(typed)
    assert f"at column {column} " in str(refusal.value)
    assert remedy in str(refusal.value)


@pytest.mark.parametrize(
    "typed",
    ["(" * 5000 + "A" + ")" * 5000, "~" * 9000 + "A", "A=>" * 5000 + "A", "A|" * LONGEST + "A"],
    ids=["brackets", "negations", "arrows", "length"],
)
def test_a_formula_past_a_limit_is_refused(typed):
    with pytest.raises(BadFormula, match="limit"):
        parse(typed)


def test_the_deepest_formula_prints_and_parses():
    deepest = parse("(A => " * DEEPEST + "B" + ")" * DEEPEST)
    assert parse(as_plain(deepest)) == deepest


def test_what_is_printed_parses_to_the_same_tree():
    rng = random.Random(1)
    for _ in range(400):
        tree = random_sentence(rng, ["A", "v", "T", "Wet", "x1", "B_1_2", "is_on", "P_a"], 4)
        for text in (as_plain(tree), as_typed(tree), one_line(as_maths(tree))):
            assert parse(text) == tree


def test_junk_is_read_or_refused_cleanly():
    rng = random.Random(2)
    pieces = [*"AB v~!&|^()[]{}<=>-+'_,.;:$\\/01₁²é¬∧⊥\n\0", "not", r"\land", r"\text{", "P_{"]
    for _ in range(8000):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 7)))
        try:
            tree = parse(text)
        except BadFormula as error:
            assert 0 <= error.offset <= len(text)
        else:
            assert parse(as_plain(tree)) == tree
            as_maths(tree)


def sheet(lines):
    given = "".join(f"    {line}\n" for line in lines.split("\n"))
    return f"problems:\n- ask: satisfiable\n  given:\n    kind: logic\n{given}"


@pytest.mark.parametrize(
    ("lines", "kb"),
    [
        ("kb:\n- A | B\n- ~A", ["A ∨ B", "¬A"]),
        ("kb:\n- [A | B]\n- -A", ["A ∨ B", "¬A"]),
        ("kb: [P_(1,2), null]", ["P_1_2", "null"]),
        ("kb: |\n  !A\n\n  B", ["¬A", "B"]),
        ("kb: A |\n  B", ["A ∨ B"]),
    ],
)
def test_yaml_leaves_these_formulas_whole(lines, kb):
    assert list(map(as_plain, read(sheet(lines)).problems[0].case.problem.kb)) == kb


@pytest.mark.parametrize(
    ("lines", "remedy"),
    [
        ("kb:\n- !A", "quotes"),
        ("kb:\n- ! A", "quotes"),
        ("kb:\n- !!A", "quotes"),
        ("kb: [B, !A]", "quotes"),
        ("kb: B\nquery: !A & B", "quotes"),
        ("kb: B\nquery: !A | B", "quotes"),
        ("kb: B\nquery: !A &B", "quotes"),
        ("kb: [A | B] & C", "quotes"),
        ("kb: [P_{1,2}, A]", "quotes"),
        ("kb:\n- B\n- &A", "YAML anchor"),
        ("kb: ~", "nothing follows `~`"),
        ("kb:\n- [A, B]", "`A | B`"),
        ("kb:\n- - A", "`~` for not"),
        ("kb: |\n  - A\n  - B", "bullet"),
        ("kb: A, B => C", "a line of its own"),
        ("kb: [B1, 1 <=> A]", "P_1_2"),
        ("kb:\n  A => B\n  B => C", "start each with `- `"),
        ("kb: [x1, x_1]", "print alike"),
    ],
)
def test_yaml_drops_nothing_in_silence(lines, remedy):
    assert remedy in mistakes(sheet(lines))[0].message


def test_a_mistake_points_into_the_formula():
    assert mistakes(sheet("kb: A & (B xor C)"))[0].place == (5, 16)

"""Terms, their unifiers, and the marking of substitutions."""

import re
from itertools import product
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.dice import Dice
from generator.reading.sentences.terms import BadTerm, parse_term, typed
from generator.topics.logic.kinds.terms_variants import reshuffled
from generator.topics.logic.solvers.unification import unify
from tests import helpers
from tests.helpers import answer, mistakes, read, refusal, source, words
from tests.topics.samples import grade

KNOWS = ["Knows(John, x)", "Knows(y, Mother(y))"]
SHARED = ["P(x, x, A)", "P(y, z, w)"]
CLASH = ["P(A)", "P(B)"]
SAME = ["P(x)", "P(x)"]


def given(pair, **more):
    return {"kind": "terms", "pair": pair, **more}


def marked(pair, text, **more):
    return grade(read(source(given(pair, **more), ask="unifier")), "q", "unifier", text)


def random_term(random, depth):
    if not depth or random.random() < 0.4:
        return random.choice("xxyyzzAB")
    if random.random() < 0.5:
        return f"F({random_term(random, depth - 1)})"
    return f"G({random_term(random, depth - 1)},{random_term(random, depth - 1)})"


def random_pair(seed):
    random = Random(seed)
    return [f"P({random_term(random, 1)},{random_term(random, 1)})" for _ in range(2)]


def applied(text, table):
    return re.sub("[xyz]", lambda found: table.get(found[0], found[0]), text)


@pytest.mark.parametrize("seed", range(120))
def test_every_ground_unifier_is_an_instance_of_ours(seed):
    pair = random_pair(seed)
    unifier = answer(given(pair), None, "unifier")
    if unifier is not None:
        assert applied(pair[0], unifier) == applied(pair[1], unifier)
    ground = ["A", "B", "F(A)", "F(B)", "F(F(A))", "G(A,A)", "G(A,B)", "G(B,A)", "G(B,B)"]
    for values in product(ground, repeat=3):
        table = dict(zip("xyz", values, strict=True))
        if applied(pair[0], table) == applied(pair[1], table):
            assert unifier is not None
            assert all(applied(term, table) == table[name] for name, term in unifier.items())


def test_variants_unify_just_when_the_original_does():
    for seed in range(100):
        terms = tuple(parse_term(text, str.islower) for text in random_pair(seed))
        ours, theirs = unify(*terms), unify(*reshuffled(terms, str.islower, Dice(str(seed))))
        assert (ours.unifier is None) == (theirs.unifier is None)
        assert len(ours.unifier or ()) == len(theirs.unifier or ())


def test_any_text_is_a_term_or_is_refused_at_a_place_in_it():
    random = Random(0)
    pieces = ["f(", "x", "A", ",", ")", ")", " ", "(", "_", "'", "-", "é", "1", "[", "\n"]
    for _ in range(20_000):
        text = "".join(random.choices(pieces, k=random.randrange(8)))
        try:
            term = parse_term(text, str.islower)
        except BadTerm as error:
            offset = error.offset
            assert 0 <= offset <= len(text)
        else:
            assert typed(term) == "".join(text.split())


def test_yaml_may_split_the_terms_at_their_commas():
    sheet = helpers.typed("kind: terms\npair: [Knows(John, x), Knows(y, z)]", ask="unifier")
    assert read(sheet).answers()["q"]["unifier"] == {"y": "John", "x": "z"}


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ('["f(x", y]', "never closed"),
        ("[f(x)), y]", "closes nothing"),
        ("[f(x y), y]", "a comma"),
        ("[f(_), y]", "start it with a letter"),
        ("[f(x)]", "two terms"),
        (f"[{'f(' * 50}x{')' * 50}, y]", "limit of 40 levels"),
    ],
)
def test_a_bad_pair_is_refused_at_its_line(pair, said):
    line, message = refusal(f"kind: terms\npair: {pair}", ask="unifier")
    assert line == 2
    assert said in message


def test_a_unifier_that_grows_exponentially_is_refused():
    left = ",".join(f"x{n + 1}" for n in range(60))
    right = ",".join(f"g(x{n},x{n})" for n in range(60))
    (found,) = mistakes(source(given([f"f({left})", f"f({right})"]), ask="unifier"))
    assert "grow past the limit" in found.message


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        (KNOWS, "2 | x/Mother(John) | Knows(John, Mother(John))"),
        (KNOWS, "The variables are x and y."),
        (CLASH, "a clash between A and B"),
        (["P(x)", "P(x, y)"], "P has 1 argument and then 2"),
        (["P(F(x))", "P(x)"], "the occurs check fails, as x occurs in F(x)"),
    ],
)
def test_the_key_says_what_happens(pair, said):
    assert said in words(source(given(pair), ask="unifier"))


def test_a_worksheet_has_no_binding():
    assert "/Mother" not in words(source(given(KNOWS), ask="unifier"), WorksheetComposer)


@pytest.mark.parametrize(
    ("pair", "text"),
    [
        (KNOWS, "{y/John, x/Mother(John)}"),
        (KNOWS, "{x/Mother(y), y/John}"),
        (KNOWS, "y = John, x = Mother(John)"),
        (KNOWS, "{y ↦ John, x ↦ Mother(John)}"),
        (KNOWS, "y := John; x := Mother(John)"),
        (KNOWS, "[John/y, Mother(John)/x]"),
        (KNOWS, "{y: John, x: Mother(John)}"),
        (KNOWS, "θ = {y -> John, x -> Mother(John)}"),
        (["P(x, y)", "P(F(A, B), G(A, B))"], "{x/F(A, B), y/G(A, B)}"),
        (["P(x, y)", "P(F(A, B), G(A, B))"], "{x: F(A, B), y: G(A, B)}"),
        (SHARED, "{y/x, z/x, w/A}"),
        (SHARED, "[x/y, x/z, A/w]"),
        (SHARED, "{x/y, y/z, w/A}"),
        (SHARED, "{x/v, y/v, z/v, w/A}"),
        (SAME, "{}"),
        (SAME, "the empty substitution"),
        (CLASH, "fail"),
        (CLASH, "none"),
        (CLASH, "There is no unifier: a clash between A and B."),
        (CLASH, "not unifiable (clash)"),
    ],
)
def test_any_most_general_unifier_is_right(pair, text):
    assert marked(pair, text).verdict == "right"


@pytest.mark.parametrize(
    ("pair", "text", "reason"),
    [
        (KNOWS, "{y/John}", "does not unify"),
        (KNOWS, "{y/John, x/Mother(x)}", "does not unify"),
        (KNOWS, "fail", "neither a clash"),
        (SHARED, "{x/A, y/A, z/A, w/A}", "not most general"),
        (["P(x)", "P(y)"], "{x/y, y/x}", "does not unify"),
        (["P(x)", "P(F(x))"], "{x/F(x)}", "does not unify"),
        (SAME, "none", "neither a clash"),
        (CLASH, "{}", "does not unify"),
        (CLASH, "{A/B}", "no substitution"),
    ],
)
def test_a_wrong_unifier_is_told_why(pair, text, reason):
    found = marked(pair, text)
    assert found.verdict == "wrong"
    assert reason in found.reason


def test_right_bindings_earn_their_share_and_a_shotgun_nothing():
    assert marked(KNOWS, "{y/John, x/John}").credit == 0.5
    assert marked(KNOWS, "{y/John, x/John, x/Mother(John)}").credit == 0


def test_a_case_that_leaves_no_variable_does_not_explain_a_failure():
    found = marked(["P(x, a)", "P(x, b)"], "fail", variables="lower-case")
    assert "`variables: [x]`" in found.reason
    assert not found.conventions


def test_a_case_that_leaves_a_variable_explains_a_failure():
    found = marked(["P(K, a)", "P(K, b)"], "fail", variables="lower-case")
    assert list(found.conventions) == ["`variables: upper-case`"]

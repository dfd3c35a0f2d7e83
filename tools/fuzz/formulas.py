"""Mangled first-order formulas. Each is refused, or prints as a text that gives the same tree."""

import re
from random import Random

from generator.backends.latex.text import to_tex
from generator.backends.typst.text import to_typst
from generator.document.prose import sentence
from generator.reading.sentences.first_order import parse_first_order
from generator.reading.sentences.tokens import BadFormula
from generator.reading.sentences.tree import Quantified, Sentence, subsentences
from generator.topics.logic.sentences.printing import as_maths, as_plain, as_typed

QUANTIFIERS = ["∀x ", "∃y. ", "forall x, v: ", "(∃x)", "∀x y ", "∃!z ", r"\forall x_{1}\, ", "∀y,"]
ATOMS = ["P(x)", "R(x, y)", "Q", "x = f(y)", "v != A", "S[x_1, 2]", "true", "R(g(), z')"]
CONNECTIVES = [" & ", " ∨ ", " => ", " <-> ", " v "]
STRAYS = [*"()[]{},.:~=∀∃∈!'_₁ xyvAP1\\", "all ", "Ex", "~" * 500, "∀x." * 60, "(∀x " * 60]


def is_variable(name: str) -> bool:
    return bool(re.match("[u-z]", name))


def random_text(rng: Random, depth: int) -> str:
    if not depth:
        return rng.choice(ATOMS)
    first, second = (random_text(rng, rng.randrange(depth)) for _ in range(2))
    joined = first + rng.choice(CONNECTIVES) + second
    return rng.choice([joined, f"({joined})", f"~{first}", rng.choice(QUANTIFIERS) + joined])


def fuzz(seed: int) -> Sentence | None:
    """Read and print one text. None if it is refused."""
    rng = Random(seed)
    typed = random_text(rng, depth=5)
    for _ in range(rng.randrange(3)):
        at = rng.randrange(len(typed) + 1)
        typed = typed[:at] + rng.choice(STRAYS) + typed[at + rng.randrange(2) :]
    try:
        formula = parse_first_order(typed, is_variable)
    except BadFormula as error:
        assert 0 <= error.offset <= len(typed), typed
        return None
    # A bound word that is never used, as in `∀x, cat (P(x) ∧ Q)`, reads as a predicate.
    scopes = (part for part in subsentences(formula) if isinstance(part, Quantified))
    if all(re.fullmatch("[a-z](_?1)?", name) for scope in scopes for name in scope.variables):
        for printed in (as_plain(formula), as_typed(formula)):
            assert parse_first_order(printed, is_variable) == formula, typed
    assert to_tex(sentence(as_maths(formula))), typed
    assert to_typst(sentence(as_maths(formula))), typed
    return formula

"""Every line of arithmetic in a key is true as printed, and no `=` touches a rounded number.

The lines are read back from the pages' text, with none of the code that printed them.
"""

import math
import random
import re
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

import pytest

from generator.compose.key import KeyComposer
from generator.core.limits import Limits
from generator.core.words import plain
from generator.document.blocks import Table
from generator.document.prose import Prose
from generator.spec.loader import load
from tests.helpers import ROOT, source

KINDS = ("bayes-net", "hmm", "mdp", "gridworld", "episodes")
LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
NUMBER = r"\d+(?:\.\d+)?(?: × 10\^-?\d+)?"
ARITHMETIC = r"(?:max|[-\d.+×/^α(){}⟨⟩, ])+"
CLAUSE_END = r"[.;:]\s|, (?![-\d(⟨]|max)|\.$|\n| \| | (?:and|so|but|then|for|with|by|at|in|is) "


class Vector(tuple):
    """Arithmetic on it goes place by place."""

    def __mul__(self, other):
        others = other if isinstance(other, Vector) else [other] * len(self)
        return Vector(a * b for a, b in zip(self, others, strict=True))

    __rmul__ = __mul__

    def __add__(self, other):
        return Vector(a + b for a, b in zip(self, other, strict=True))

    def __truediv__(self, other):
        return self * (1 / other)


def texts(thing):
    """All the text in a block, with a table's rows as lines."""
    if isinstance(thing, Prose | str):
        text = plain(str(thing)).replace("−", "-").replace("·", "×")
        text = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: "^" + raised[0].translate(LOWERED), text)
        yield re.sub(r"[^\S\n]+", " ", re.sub(r"\^\((-?\d+)\)", r"^\1", text))
    elif isinstance(thing, Table):
        for row in (thing.header, *thing.rows):
            yield re.sub(r" \| (?=[=≈])|(?<=[=≈]) \| ", " ", " | ".join(texts(row)))
    elif isinstance(thing, tuple | list):
        for part in thing:
            yield from texts(part)


def page_text(text, path):
    return "\n".join(texts(KeyComposer(load(text.encode(), path, Limits())).document().blocks))


def number(text):
    return Fraction(Decimal(text.replace(" × 10^", "e")))


def values(side):
    """What a side comes to, or None unless it is all numbers."""
    if not re.fullmatch(ARITHMETIC, side):
        return None
    code = re.sub(NUMBER, lambda found: f"number('{found[0]}')", side.replace("α", ""))
    code = re.sub(r"×(?! 10\^)", "*", re.sub(r"(?<!× 10)\^", "**", code))
    for sign, python in {"⟨": "Vector([", "⟩": "])", "{": "([", "}": "])"}.items():
        code = code.replace(sign, python)
    try:
        found = eval(code.strip(" *"), {"number": number, "Vector": Vector})
    except (SyntaxError, TypeError):
        return None
    if isinstance(found, Vector):
        return list(found / sum(found) if "α" in side else found)
    return [found] if isinstance(found, Fraction) else None


def allowances(side):
    """Half of the last place of each number of a result. None for a side with operations."""
    items = side.strip("⟨⟩").split(", ")
    found = [re.fullmatch(rf"(?:1 - |-)?({NUMBER})(/\d+)?", item) for item in items]
    if not all(found):
        return None
    places = (Decimal(each[1].replace(" × 10^", "e")).as_tuple().exponent for each in found)
    return [Fraction(10) ** place / 2 for place in places]


def clauses(page):
    """The sides and signs of each equation."""
    for clause in re.split(CLAUSE_END, page):
        pieces = [piece.strip() for piece in re.split("([=≈])", clause)]
        if len(pieces) > 1:
            yield clause, pieces[::2], pieces[1::2]


def is_true(left, sign, right):
    before, after = values(left), values(right)
    if before is None or after is None or len(before) != len(after):
        return True
    if sign == "=":
        return before == after
    if allowed := allowances(right):
        return all(abs(a - b) <= most for a, b, most in zip(before, after, allowed, strict=True))
    pairs = zip(before, after, strict=True)
    return all(math.isclose(a, b, rel_tol=0.1, abs_tol=0.1) for a, b in pairs)


def faults(text, path="sheet.yaml", digits=3):
    """A number is known to be rounded if it is gone from a key with many more digits."""
    page = page_text(f"{text}\ndigits: {digits}\n", path)
    exact = set(map(number, re.findall(NUMBER, page_text(f"{text}\ndigits: 12\n", path))))
    for clause, sides, signs in clauses(page):
        for (left, right), sign in zip(pairwise(sides), signs, strict=True):
            if not is_true(left, sign, right):
                yield f"untrue: {clause}"
            beside = re.findall(NUMBER, " ".join(side for side in (left, right) if values(side)))
            beside += re.findall(rf"^[-⟨]*({NUMBER})", right)
            if sign == "=" and any("." in each and number(each) not in exact for each in beside):
                yield f"rounded: {clause}"


def chances(dice, size):
    whole = dice.choice([10, 100, 12, 7, 1000])
    cuts = [0, *sorted(dice.sample(range(1, whole), size - 1)), whole]
    return [Fraction(high - low, whole) for low, high in pairwise(cuts)]


def random_net(dice):
    variables = {}
    for name, parents in {"A": "", "B": "", "C": "AB", "D": "C", "E": "BC"}.items():
        rows = [chances(dice, 2)[0] for _ in range(2 ** len(parents))]
        variables[name] = {"parents": list(parents), "p": rows} if parents else rows[0]
    given = {"kind": "bayes-net", "variables": variables, "query": "A=true | D=true, E=false"}
    algorithm = dice.choice(["enumeration", "variable-elimination"])
    return source(given, {"algorithm": algorithm}, dice.choice(["probability", "distribution"]))


def random_hmm(dice):
    seen = [chances(dice, 2) for _ in range(2)]
    given = {
        "kind": "hmm",
        "states": ["rain", "dry"],
        "prior": chances(dice, 2),
        "transition": [chances(dice, 2) for _ in range(2)],
        "sensor": {"u": [row[0] for row in seen], "n": [row[1] for row in seen]},
        "observations": dice.choices("un", k=dice.choice([3, 12])),
    }
    return source(given, None, dice.choice(["filtered", "smoothed", "likelihood", "viterbi"]))


def random_mdp(dice):
    transitions = [
        [state, action, after, chance, dice.randint(-9, 9)]
        for state in "abc"
        for action in ("go", "stay")
        for after, chance in zip(dice.sample("abcz", 2), chances(dice, 2), strict=True)
    ]
    given = {"kind": "mdp", "discount": dice.choice([0.9, 0.5, "2/3"]), "transitions": transitions}
    solve = {"algorithm": dice.choice(["value-iteration", "policy-evaluation", "policy-iteration"])}
    if solve["algorithm"] != "policy-iteration" and dice.random() < 0.6:
        solve["iterations"] = 4
    if solve["algorithm"] == "policy-evaluation":
        solve["policy"] = "go"
    return source(given, solve, ["values", "q-values", "policy"])


def random_grid(dice):
    given = {
        "kind": "gridworld",
        "picture": ". . . 1\n. # . -1\n. . . .",
        "discount": dice.choice([0.9, 1]),
        "noise": dice.choice([0.2, "1/3"]),
        "living-reward": dice.choice([-0.04, -2]),
    }
    solve = {"algorithm": "value-iteration", **dice.choice([{}, {"iterations": 5}])}
    return source(given, solve, ["values", "q-values"])


def random_episodes(dice):
    def episode():
        states = [*dice.choices("ab", k=4), "z"]
        return [[a, dice.choice("LR"), b, dice.randint(-9, 9)] for a, b in pairwise(states)]

    given = {"kind": "episodes", "discount": 0.9, "episodes": [episode() for _ in range(3)]}
    solve = {"algorithm": dice.choice(["q-learning", "sarsa", "td", "direct"])}
    if solve["algorithm"] != "direct":
        solve["rate"] = dice.choice([0.3, "1/3", 0.15])
    return source(given, solve, "values")


def as_yaml(sheet):
    """Without its outer braces, so that `digits` can be added."""
    return sheet[1:-1]


@pytest.mark.parametrize("kind", KINDS)
def test_the_examples_hold(kind):
    path = ROOT / "problems" / "examples" / f"{kind}.yaml"
    assert not list(faults(path.read_text(encoding="utf-8"), str(path)))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("draw", [random_net, random_hmm, random_mdp, random_grid, random_episodes])
def test_random_instances_hold(draw, seed):
    dice = random.Random(seed)
    assert not list(faults(as_yaml(draw(dice)), digits=dice.choice([2, 3, 3, 4])))


def test_the_reader_of_lines_finds_a_false_one():
    assert is_true("0.5 × (1 + 0.883)", "≈", "0.942")
    assert not is_true("100 × 0.883", "≈", "88.336")
    assert not is_true("max{1, 2^2}", "=", "2")
    assert not is_true("α⟨1, 2 × 10^-1⟩", "≈", "⟨0.833, 0.166⟩")

"""The targets for first-order logic: two proofs from the textbook, and a class's translations."""

import json
import random
from collections.abc import Iterator
from pathlib import Path

from tools.bench.sheets import build
from tools.bench.timing import ANSWERSHEET, Row, at_most, empty_article, medians, timed, write

BUILD_LIMIT, MARKING_LIMIT = 5, 150  # times an empty article
PAPERS = 300
SHARE_OF_SLIPS = 0.35

PROOFS = {
    "West": {
        "kb": [
            "American(x) & Weapon(y) & Sells(x, y, z) & Hostile(z) => Criminal(x)",
            "Owns(Nono, M1)",
            "Missile(M1)",
            "Missile(x) & Owns(Nono, x) => Sells(West, x, Nono)",
            "Missile(x) => Weapon(x)",
            "Enemy(x, America) => Hostile(x)",
            "American(West)",
            "Enemy(Nono, America)",
        ],
        "query": "Criminal(West)",
    },
    "Curiosity": {
        "kb": [
            "forall x. (forall y. Animal(y) => Loves(x, y)) => exists y. Loves(y, x)",
            "forall x. (exists z. Animal(z) & Kills(x, z)) => forall y. ~Loves(y, x)",
            "forall x. Animal(x) => Loves(Jack, x)",
            "Kills(Jack, Tuna) | Kills(Curiosity, Tuna)",
            "Cat(Tuna)",
            "forall x. Cat(x) => Animal(x)",
        ],
        "query": "Kills(Curiosity, Tuna)",
    },
}
TRANSLATIONS = {
    "Every cook is busy.": "∀x. Cook(x) => Busy(x)",
    "Some cook likes Ada.": "∃x. Cook(x) & Likes(x, Ada)",
    "No cook likes a rude guest.": "~∃x. ∃y. Cook(x) & Guest(y) & Rude(y) & Likes(x, y)",
    "Every guest likes some dish.": "∀x. Guest(x) => ∃y. Dish(y) & Likes(x, y)",
    "Some dish is liked by every guest.": "∃y. Dish(y) & ∀x. Guest(x) => Likes(x, y)",
    "There is exactly one cook.": "∃x. Cook(x) & ∀y. Cook(y) => x = y",
    "Ada likes at least two things.": "∃x. ∃y. Likes(Ada, x) & Likes(Ada, y) & ~(x = y)",
    "Each cook's boss likes that cook.": "∀x. Cook(x) => Likes(Boss(x), x)",
    "Whoever likes all dishes is a cook.": "∀x. (∀y. Dish(y) => Likes(x, y)) => Cook(x)",
    "Some cook serves all to someone.": "∃x. Cook(x) & ∀y. ∃z. Serves(x, y, z)",
}
SLIPS = [(" =>", " &"), ("&", "=>"), ("∀", "∃"), ("∃", "∀"), (" =>", " <=>"), ("x, y", "y, x")]
SPELLINGS = [("∀", "forall "), ("∃", "exists "), ("=>", "->"), ("&", "and"), ("~", "not ")]


def typed_answer(formula: str, dice: random.Random) -> str:
    """With a student's own variables and signs, and perhaps some slips."""
    while dice.random() < SHARE_OF_SLIPS:
        right, wrong = dice.choice(SLIPS)
        formula = formula.replace(right, wrong, dice.randint(1, 2))
    letters = dice.choice(["xyz"] * 6 + ["yxz", "abc", "uvw", "pqr"])
    for index, letter in enumerate("xyz"):
        for before in ("∀", "∃", "(", " "):
            formula = formula.replace(before + letter, f"{before}{{{index}}}")
    formula = formula.format(*letters)
    for sign, other in dice.sample(SPELLINGS, dice.randint(0, len(SPELLINGS))):
        formula = formula.replace(sign, other)
    return formula


def marking() -> list[str]:
    """Writes the sheet and the papers, and gives the command that marks them."""
    problems = [
        {"id": f"t{n}", "text": text, "given": {"kind": "first-order", "formula": formula}}
        | {"ask": "formula"}
        for n, (text, formula) in enumerate(TRANSLATIONS.items())
    ]
    sheet = write("translations.yaml", json.dumps({"problems": problems}))
    Path("translated").mkdir(exist_ok=True)
    dice = random.Random(27)
    for number in range(PAPERS):
        paper = {
            f"t{n} formula": typed_answer(formula, dice)
            for n, formula in enumerate(TRANSLATIONS.values())
        }
        write(f"translated/{number}.json", json.dumps({"name": f"Student {number}", **paper}))
    return [ANSWERSHEET, "mark", sheet, "translated"]


def first_order_rows() -> Iterator[Row]:
    """A build has the verdict, the clauses and the proof."""
    jobs = []
    for name, given in PROOFS.items():
        problem = {"given": {"kind": "first-order", **given}, "ask": ["entails", "cnf", "proof"]}
        jobs.append([build(write(f"{name}.yaml", json.dumps({"problems": [problem]})), "typst")])
    empty, *builds = medians([empty_article(), *jobs], runs=5)
    against = f"against an empty article ({empty:.3f} s)"
    for name, seconds in zip(PROOFS, builds, strict=True):
        yield at_most(BUILD_LIMIT, f"{name}, {against}", seconds, seconds / empty)
    seconds = timed([marking()]).seconds
    work = f"{PAPERS} papers of {len(TRANSLATIONS)} translations, {against}"
    yield at_most(MARKING_LIMIT, work, seconds, seconds / empty)

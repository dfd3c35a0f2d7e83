"""Random sentences, and their models by brute force."""

from itertools import product

from generator.reading.sentences.tree import (
    And,
    Constant,
    Iff,
    Implies,
    Not,
    Or,
    Symbol,
    holds,
)


def random_sentence(rng, names, depth):
    if not depth or rng.random() < 0.15:
        return Constant(rng.random() < 0.5) if rng.random() < 0.05 else Symbol(rng.choice(names))
    kind = rng.choice([Not, And, Or, Implies, Iff])
    if kind is Not:
        return Not(random_sentence(rng, names, depth - 1))
    if kind in (And, Or):
        return kind(tuple(random_sentence(rng, names, depth - 1) for _ in range(rng.randint(2, 3))))
    return kind(random_sentence(rng, names, depth - 1), random_sentence(rng, names, depth - 1))


def random_clauses(rng, symbols, clauses):
    """Each has three literals."""

    def literal(number):
        return rng.choice([Symbol(f"x{number}"), Not(Symbol(f"x{number}"))])

    return [Or(tuple(map(literal, rng.sample(range(symbols), 3)))) for _ in range(clauses)]


def all_models(sentences, names):
    rows = (dict(zip(names, row, strict=True)) for row in product((True, False), repeat=len(names)))
    return [row for row in rows if all(holds(sentence, row) for sentence in sentences)]

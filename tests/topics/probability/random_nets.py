"""Seeded nets for the tests of reading, d-separation and variants."""

from fractions import Fraction
from itertools import pairwise
from math import prod

from generator.topics.probability.net import BOOLEAN, Net, Variable


def random_row(rng, size):
    cuts = sorted(rng.randint(0, 20) for _ in range(size - 1))
    return tuple(Fraction(end - start, 20) for start, end in pairwise([0, *cuts, 20]))


def random_net(rng, size, density=0.4):
    """Listed in any order, with Boolean and named values, and some chances of 0."""
    variables = []
    for name in "ABCDEFGHIJKL"[:size]:
        parents = [each for each in variables if rng.random() < density][:3]
        rng.shuffle(parents)
        values = rng.choice([BOOLEAN, BOOLEAN, ("lo", "mid", "hi"), ("on", "off")])
        settings = prod(len(parent.values) for parent in parents)
        rows = tuple(random_row(rng, len(values)) for _ in range(settings))
        variables.append(Variable(name, values, tuple(parent.name for parent in parents), rows))
    rng.shuffle(variables)
    return Net(variables)


def as_variables(net):
    """As a sheet's `variables`."""
    return {
        each.name: {
            "values": list(each.values),
            "parents": list(each.parents),
            "p": [[str(chance) for chance in row] for row in each.rows],
        }
        for each in net.variables
    }


def mutated(rng, text, pieces):
    """With a few stretches replaced by these pieces."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(pieces) + text[start + rng.choice([0, 1, 1, 5]) :]
    return text

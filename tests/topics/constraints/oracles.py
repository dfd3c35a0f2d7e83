"""Slow and simple answers to constraint problems, which share no code with the solvers."""

from itertools import product


def domains(given):
    """Each variable's values, or only the one that it is assigned."""
    fixed = {variable: [value] for variable, value in given.get("assigned", {}).items()}
    return given["variables"] | fixed


def brute_force(given):
    """Python itself judges these constraints, which the tests wrote."""
    everything = (
        dict(zip(given["variables"], values, strict=True))
        for values in product(*domains(given).values())
    )
    rule = compile(" and ".join(f"({c})" for c in given["constraints"]), "constraints", "eval")
    return [assignment for assignment in everything if eval(rule, {}, assignment)]

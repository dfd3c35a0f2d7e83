"""What a template prints for a value: prose with its formulas, or anything else escaped."""

from __future__ import annotations

from generator.backends.latex.escape import BREAK, Tex, escape
from generator.backends.latex.maths import formula_tex
from generator.document.prose import Prose, Run, Runs


def to_tex(value: object) -> Tex:
    """Only a `Tex` passes as it is."""
    if isinstance(value, Tex):
        return value
    if isinstance(value, Prose):
        return Tex("\n\\par ".join(map(_paragraph, value.paragraphs)))
    return escape(str(value))


def _paragraph(runs: Runs) -> str:
    """A word that runs straight into a formula may break there."""
    tex = ""
    for run in runs:
        if tex[-1:].isalnum():
            tex += BREAK
        tex += _run(run)
    return tex


def _run(run: Run) -> str:
    if isinstance(run, str):
        return escape(run)
    return formula_tex(run)

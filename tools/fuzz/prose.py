"""Random strings of markup. Each must be refused with a `SheetError`, or keep all its words."""

import re
from random import Random

from generator.backends.latex.text import to_tex
from generator.backends.metrics import shared_metrics
from generator.backends.typst.text import to_typst
from generator.core.errors import Place, SheetError
from generator.document.prose import Prose
from generator.layout.pager import BODY_TEXT
from generator.layout.paper import PAPERS
from generator.layout.text import stretches
from generator.reading.nodes import Scalar
from generator.spec.prose import PROSE, PROSE_LINE

WORD = "ß"  # no fence takes it for the name of a language
TOKENS = [
    *"*`$|\\_-:.A1 \t\n",
    *[WORD, f" {WORD} ", " ", "\n"] * 3,
    *("**", "$$", r"\(", r"\)", r"\[", r"\]", r"\\", "&", "{", "}", "李", "\xa0", "\u2028"),
    *("\n- ", "\n  - ", "\n* ", "\n1. ", "\n  2) ", "\n\n", "\n```\n", "\n| ", "\n|---|---|\n"),
]
MOST_TOKENS = 30


def fuzz(seed: int) -> Prose | None:
    """Read, measure and print one text. None if it is refused."""
    rng = Random(seed)
    typed = "".join(rng.choices(TOKENS, k=rng.randint(1, MOST_TOKENS)))
    field = rng.choice([PROSE, PROSE, PROSE, PROSE_LINE])
    try:
        prose = field.read(Scalar(Place(), typed, rng.choice('|>"')))
    except SheetError:
        return None
    for source in (to_tex(prose), to_typst(prose)):
        assert source.count(WORD) == str(prose).count(WORD) == typed.count(WORD), typed
        assert not re.search("[\x00-\x09\x0b-\x1f]", source), typed
    assert list(stretches("", prose, BODY_TEXT, PAPERS["a4"], shared_metrics()))
    return prose

"""A yes or a no, in the words of logic too."""

from __future__ import annotations

import re

from generator.reading.nodes import Node
from generator.topic.forms import YesOrNo, one_of
from generator.topic.notation import Unreadable, as_text

_SUBJECT = r"(?:(?:it|(?:the )?(?:formula|sentence|knowledge base|kb|query)) (?:is )?|it's )?"
_QUERY = r"(?: (?:the query|\S+))?"

_VALID = "valid|(?:an? )?tautology|always true"
_UNSATISFIABLE = "unsat(?:isfiable)?|not satisfiable|inconsistent|(?:an? )?contradict(?:ion|ory)"
_CONTINGENT = "neither|contingent|satisfiable(?:,|,? but|,? and) not valid"

# What says yes, and what says no, to each ask.
_WORDS = {
    "valid": (_VALID, one_of("(?:not |in)valid|not a tautology", _UNSATISFIABLE, _CONTINGENT)),
    "satisfiable": (one_of(_CONTINGENT, "sat(?:isfiable)?|consistent", _VALID), _UNSATISFIABLE),
    "entails": (
        f"entailed|follows|(?:entails|⊨|\\|=){_QUERY}",
        f"not entailed|does(?: not|n't) follow|(?:does(?: not|n't) entail|⊭){_QUERY}",
    ),
}


class Verdict(YesOrNo):
    """The answer to the ask of this name."""

    def __init__(self, ask: str) -> None:
        super().__init__(ask)
        yes, no = _WORDS[ask]
        self.yes = one_of(self.yes, _SUBJECT + one_of(yes))
        self.no = one_of(self.no, _SUBJECT + one_of(no))

    def read(self, node: Node) -> bool:
        verdict = super().read(node)
        *earlier, last = re.split("[,;]", as_text(node).lower())
        if earlier and re.fullmatch(self.no if verdict else self.yes, last.strip(" .")):
            raise Unreadable("it gives more than one answer")
        return verdict

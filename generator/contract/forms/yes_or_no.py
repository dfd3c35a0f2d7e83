"""Answers that are a yes or a no, perhaps with a reason."""

from __future__ import annotations

import re

from generator.contract.forms.base import Form, one_of
from generator.contract.notation import Unreadable, as_text
from generator.reading.nodes import Node

# The `it is ` of `it is admissible`, if it is there.
_IT_IS = "(?:(?:it|h|ℎ) is |it's )?"
# The `not ` of `not optimal`, or the `in` of `inadmissible`.
_NEGATION = "(?:not |in|non-?|sub-?)"
_OPENS_A_REASON = one_of(
    r"because|since|as|it|it's|h|ℎ|the|for|a\*|by|at",
    # `yes but not consistent`, but not `yes but maybe no`
    r"(?:but|although|though)(?! (?:maybe|perhaps|also|no)\b)",
)
# What may follow a yes or a no. So `no, never` and `no because` say no, and `no idea` does not.
_THEN = one_of("$", " ?[,.;:!(–—-]", rf" {_OPENS_A_REASON}(?!\w)")
# The ` or no` of `yes or no`, or the `/no` of `yes/no`.
_SECOND_ANSWER = r"\W+(?:or |and )?(?:yes|no|true|false)\W*$"


class YesOrNo(Form[bool]):
    """`quality` is what the question asks about, so that "not admissible" is an answer too."""

    def __init__(self, quality: str) -> None:
        quality = one_of(quality, "guaranteed")
        self.yes = one_of("yes|y|true|t", _IT_IS + quality)
        self.no = one_of("no|n|false|f", _IT_IS + _NEGATION + quality)

    def read(self, node: Node) -> bool:
        text = " ".join(as_text(node).lower().split())
        if re.match(one_of(self.yes, self.no) + _SECOND_ANSWER, text):
            raise Unreadable
        if re.match(self.yes + _THEN, text):
            return True
        if re.match(self.no + _THEN, text):
            return False
        raise Unreadable

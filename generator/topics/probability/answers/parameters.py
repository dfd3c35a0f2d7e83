"""A count of parameters, perhaps after its sum."""

from __future__ import annotations

import re

from generator.contract.forms import Count
from generator.contract.forms.numbers import Numeral
from generator.contract.notation import as_text
from generator.reading.nodes import Node, Scalar

_UNIT = r"(?i)(?<=\d) (?:(?:free|independent) )?(?:param(?:eter)?s?|numbers?|probabilities)\b"
_LEAD = r"(?i)\b(?:has|have|needs?|requires?|total(?: of)?|in all|parameters|so)\b[:,]? (?=\d)"
# The start of an aside in words after the count. A hedge is none.
_REMARK = r"(?i)(?<=\d) \((?!or |not )(?=[a-z]{3}[^()]*\)\.?$)"


class ParameterCount(Count):
    """`The net has 10 free parameters` and `A: 1, B: 2, total 3` are read too."""

    def read(self, node: Node) -> Numeral:
        text = re.sub(_UNIT, "", " ".join(as_text(node).split()))
        claim = re.split(_REMARK, text)[0]
        return super().read(Scalar(node.place, re.sub(_LEAD, "= ", claim)))

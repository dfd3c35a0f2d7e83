"""The metrics by which a document is laid out, once, for both engines.

Each width is the greater of LaTeX's and Typst's. tools/measure_widths.py writes the table.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from generator.layout.metrics import Metrics

TABLE = Path(__file__).with_name("widths.json")

_DOUBLE_SPACE = 300  # two spaces print as a quad, which is so much wider than they are
# Latin Modern's larger sizes are a little narrower for their height than the 8 pt of the table.
NARROWING = {9: 0.98, 10: 0.94, 11: 0.94, 17: 0.94}


@cache
def shared_metrics() -> Metrics:
    """Read once, and shared by all documents."""
    table = json.loads(TABLE.read_bytes())
    return Metrics(
        regular=dict(zip(table["characters"], table["regular"], strict=True)),
        bold=dict(zip(table["characters"], table["bold"], strict=True)),
        symbols=table["symbols"],
        double_space=_DOUBLE_SPACE,
        narrowing=NARROWING,
    )

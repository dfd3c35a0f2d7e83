"""A plan as a planner prints it, whether a sheet or an answer has it."""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction

from generator.answers.unreadable import Doubtful
from generator.core.words import quote

_NUMBER = r"[0-9]{1,9}(?:\.[0-9]+)?"
_BEFORE_A_COMMENT = r"((?:[^;()]*[:.)] *)?(?:\([^(),;]*\) *)+(?:\[[^][]*\] *)?); *(.*)"
_TIMED = rf"(?i)(?:step +)?(?P<time>{_NUMBER}) *: *(?P<action>[^:[]+)(?:\[{_NUMBER}\])?"
_WITH_COST = rf"(?P<action>[\w -]+) \((?P<cost>{_NUMBER})\)"
_FOOTER = rf"(?:\[t=[^]]*\] *)?Plan (length|cost): ({_NUMBER})(?: step\(s\)\.?)?"


def _without_footer(lines: list[str]) -> list[str]:
    """Fast Downward ends with the number of its lines, and the sum of their costs."""
    footers = [found for line in lines if (found := re.fullmatch(_FOOTER, line))]
    rest = ["" if re.fullmatch(_FOOTER, line) else line for line in lines]
    steps = [re.fullmatch(_WITH_COST, line) for line in rest if line]
    if not steps or not all(steps):
        return lines
    true = {"length": len(steps), "cost": sum(Fraction(step["cost"]) for step in steps if step)}
    for footer in footers:
        if Fraction(footer[2]) != true[footer[1]]:
            raise Doubtful(f"{quote(footer[0])} does not agree with the steps")
    return rest


def only_actions(text: str, has_action: Callable[[str], bool]) -> str:
    """The same lines, without comments, times, durations and costs. Raises `Doubtful`."""
    lines = ["" if line.lstrip()[:1] == ";" else line.strip() for line in text.split("\n")]
    lines = _without_footer(lines)
    has_several = sum(map(bool, lines)) > 1
    for index, line in enumerate(lines):
        if found := ";" in line and re.fullmatch(_BEFORE_A_COMMENT, line):
            if not has_action(found[2]):
                lines[index] = found[1].strip()
            elif has_several:
                raise Doubtful(f"{quote(f'; {found[2]}')} could be a comment, or the next step")
    steps = list(filter(None, lines))
    times = [float(found["time"]) for step in steps if (found := re.fullmatch(_TIMED, step))]
    is_timed = len(times) == len(steps) and times == sorted(times)
    has_costs = all(re.fullmatch(_WITH_COST, step) for step in steps)
    # The 3 of `Press (3)` is an object.
    if is_timed or (has_costs and any(len(step.split()) > 2 for step in steps)):
        form = _TIMED if is_timed else _WITH_COST
        lines = [re.sub(f"{form}$", r"\g<action>", line).strip() for line in lines]
    return "\n".join(lines)

"""Reading a sequence of hidden states, of which several may be right."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.contract.forms import InOrder, read_names
from generator.contract.forms.abbreviations import abbreviations
from generator.contract.forms.series import refuse_disorder
from generator.contract.notation import FILLER, Vocabulary, as_text, without_numbering
from generator.core.words import NUMBER_WORDS
from generator.reading.nodes import Node, Pairs, Scalar
from generator.topics.probability.hmm_run import HmmRun

_OTHER_SIGNS = {"+": ("",), "-": ("~", "¬", "!", "not ")}
_FILLER = (*FILLER, "likeliest", "most", "likely", "sequence", "sequences", "viterbi", "best")
# The `X1 =` of `X1 = rain`, or the `day 2:` of `day 2: dry`.
_STEP_LABEL = r"(?i)\b(?:step|day|time|[xsqzt])[ _=]{0,3}\{?(\d{1,6})\}?\*? ?[:=]"
_OPENING = r"(?i)^(?:one of the|the) [a-z ]{0,30}(?:sequences?|paths?) is\b"
# The `, p = 0.02` after a sequence.
_ITS_CHANCE = r"(?i)[,;]? (?:with )?(?:p|prob|probability|chance)(?: ?[=≈:] ?| )0?\.\d[\de-]*\.?$"
_TIMES = rf"(?P<times>\d{{1,4}}|{'|'.join(NUMBER_WORDS)})"
_ALL_STEPS = (
    rf"(?:(?:at|on|in|for) )?(?:all|every|each|both)(?: {_TIMES})? (?:time ?)?(?:step|day|time)s?"
)
# One state for several steps.
_REPEATS = (
    r"(?:all|always) (?P<state>\S+)",
    rf"(?P<state>\S+) (?:throughout|always|{_ALL_STEPS})",
    rf"(?P<state>\S+) ?[x×*] ?{_TIMES}",
    rf"(?P<state>\S+) {_TIMES} times",
)


def _spellings(states: Sequence[str]) -> list[tuple[str, str]]:
    """First letters will do if no other state has them, and `r` and `¬r` for `+r` and `-r`."""
    short = [
        (start.upper(), state)
        for start, state in abbreviations(states).items()
        if start not in _FILLER
    ]
    signed = [
        (sign + state[1:], state)
        for state in states
        for sign in _OTHER_SIGNS.get(state[0], ())
        if state[1:2].isalpha()
    ]
    return [*((state, state) for state in states), *short, *signed]


class StatePath(InOrder[str]):
    """Any sequence that ties for likeliest is right."""

    def __init__(self, run: HmmRun) -> None:
        super().__init__(self._states)
        self.run = run
        self.vocabulary = Vocabulary(_spellings(run.model.states), _FILLER)

    def _states(self, node: Node) -> list[str]:
        if isinstance(node, Pairs):
            lines = (f"{key.text}: {as_text(value)}" for key, value in node.entries())
            node = Scalar(node.place, "\n".join(lines))
        return read_names(node, self._states_in)

    def _states_in(self, text: str) -> list[str]:
        if text in self.run.model.states:
            return [text]
        text = re.sub(_OPENING, "", without_numbering(text))
        refuse_disorder(re.findall(_STEP_LABEL, text))
        text = re.sub(_ITS_CHANCE, "", re.sub(_STEP_LABEL, " ", text))
        return self._repeated(text) or self.vocabulary.read(text)

    def _repeated(self, text: str) -> list[str]:
        """The states of `all rain` or `rain x3`, and none for a text of another kind."""
        for pattern in _REPEATS:
            match = re.fullmatch(pattern, text.strip(" ."), re.IGNORECASE)
            state = self.vocabulary.spelling(match["state"]) if match else None
            if match and state in self.run.model.states:
                times = (match.groupdict().get("times") or str(len(self.run.trellis))).lower()
                return [state] * (int(times) if times.isdigit() else NUMBER_WORDS.index(times))
        return []

    def first_wrong_step(self, theirs: tuple[str, ...], right: tuple[str, ...]) -> int | None:
        """The first at which it is no longer the start of any likeliest sequence."""
        run = self.run
        positions = {name: position for position, name in enumerate(run.model.states)}
        before = None
        for step, (name, column) in enumerate(zip(theirs, run.trellis, strict=False)):
            state = positions.get(name, -1)
            if state not in run.on_best_paths[step]:
                return step
            if step and before not in column.sources[state]:
                return step
            before = state
        return None if len(theirs) == len(right) else min(len(theirs), len(right))

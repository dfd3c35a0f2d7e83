"""Which part of a problem states each convention."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping

from generator.compose.page import Gap
from generator.contract.case import Convention
from generator.core.records import NamedTuple
from generator.document.blocks import Paragraph
from generator.spec.sheet import Part


class _Statement(NamedTuple):
    sentence: str
    goes_without_saying: bool
    rule: str  # the same for two sentences that show one rule by different examples


Stated = Mapping[Hashable, _Statement]  # by their topic and what they are about
# Each part's conventions, by its position. Finding which of them matter takes many searches, so a
# worksheet uses what its key has found.
Known = dict[tuple[int, ...], list[Convention]]


class Statements:
    """The paragraphs of conventions in one problem.

    Whether a convention matters is known only once its part is solved. So each part leaves a gap
    on the page, and the gaps are filled last.
    """

    def __init__(self, in_full: bool, known: Known) -> None:
        self.in_full = in_full
        self.known = known
        # Of each part, by its position:
        self.own: dict[tuple[int, ...], Stated] = defaultdict(dict)
        self.withheld: dict[tuple[int, ...], Stated] = {}  # only of those that print none
        self.gaps: dict[tuple[int, ...], Gap] = defaultdict(Gap)

    def gap_for(self, part: Part, is_hidden: bool, setting: str) -> Gap:
        """Note a part's conventions. What it states of them will go in this gap.

        `setting` is the key `conventions`, as the part has or inherits it.
        """
        if part.position not in self.known:
            self.known[part.position] = list(_conventions(part))
        is_shown = setting == "shown" or (setting == "key-only" and not self.in_full)
        noted = self.own if is_shown else self.withheld
        noted[part.position] = _stated(self.known[part.position], self.in_full, is_hidden)
        return self.gaps[part.position]

    def fill(self, part: Part, in_force: Stated) -> None:
        """A part states its own and what the parts below share, unless that is in force."""
        wanted = {**self.shared_below(part), **self.own[part.position]}
        added: list[str] = []
        amendments: list[str] = []
        departures: list[str] = []
        for about, statement in wanted.items():
            above = in_force.get(about)
            if above == statement:
                continue
            if above and above.rule != statement.rule and not above.goes_without_saying:
                is_partly_same = _is_amended(above.sentence, statement.sentence)
                (amendments if is_partly_same else departures).append(statement.sentence)
            elif not statement.goes_without_saying:
                added.append(statement.sentence)
        added += [*_led_by("In this part", amendments), *_led_by("Unlike above", departures)]
        if added:
            self.gaps[part.position].blocks.append(Paragraph(" ".join(added), "conventions"))
        for child in part.parts:
            self.fill(child, {**in_force, **wanted})

    def shared_below(self, part: Part) -> Stated:
        """None that a part below withholds, since it would be read as that part's too."""
        if part.position in self.withheld:
            return {}
        branches = [[self.own[below.position] for below in child.walk()] for child in part.parts]
        withheld = {
            about for below in part.walk() for about in self.withheld.get(below.position, ())
        }
        return {about: each for about, each in _shared(branches).items() if about not in withheld}


def _is_amended(above: str, sentence: str) -> bool:
    """Whether it repeats a clause beside a new one. "Unlike above" would be false of the first."""
    old, new = _clauses(above), _clauses(sentence)
    return bool(new & old and new - old)


def _clauses(text: str) -> set[str]:
    return {clause for clause in re.split(r"[,;:.](?:\s|$)", text) if " " in clause}


def _led_by(lead: str, sentences: list[str]) -> list[str]:
    if not sentences:
        return []
    first, *others = sentences
    return [f"{lead}, {_uncapitalized(first)}", *others]


def _uncapitalized(sentence: str) -> str:
    """A sentence as a clause. A name such as A* or AC-3 keeps its capital."""
    if re.match(r"[A-Z][a-z ]", sentence):
        return sentence[0].lower() + sentence[1:]
    return sentence


def _conventions(part: Part) -> Iterator[Convention]:
    """Those of a part's own questions. Two topics may use one word for what they are about."""
    for ask, case in part.questions():
        for convention in ask.conventions(case):
            if convention.named_by and _is_named(part, convention.named_by):
                convention = convention._replace(goes_without_saying=True)
            yield convention._replace(about=f"{type(case).__name__} {convention.about}")


def _is_named(part: Part, names: tuple[str, ...]) -> bool:
    """Whether its question has one of these. One that we word ourselves always has."""
    if not part.keys.text:
        return True
    words = part.keys.text.source.replace("-", " ")
    spellings = "|".join(re.escape(name.replace("-", " ")) for name in names)
    return bool(re.search(rf"(?i)(?<!\w)(?:{spellings})(?!\w)", words))


def _stated(conventions: list[Convention], in_full: bool, is_hidden: bool) -> Stated:
    """In full, they tell nothing of how the run goes."""
    found: dict[Hashable, _Statement] = {}
    for convention in conventions:
        rule = convention.in_full or convention.sentence
        if is_hidden and convention.if_hidden:
            rule, convention = convention.if_hidden, convention._replace(defines=False)
        sentence = rule if in_full else convention.sentence
        matters = convention.matters or (in_full and convention.is_telling)
        if convention.goes_without_saying and convention.about in found:
            continue  # another ask of the part may need it said
        if sentence and matters and not (in_full and convention.defines):
            found[convention.about] = _Statement(sentence, convention.goes_without_saying, rule)
    return found


def _shared(branches: list[list[Stated]]) -> Stated:
    """Those to state above some parts. Each branch has those of one part and of all below it.

    They are the ones that several branches have, and that at least half the questions follow.
    """
    questions = [stated for branch in branches for stated in branch]
    concerned = Counter(about for stated in questions for about in stated)
    following = Counter(item for stated in questions for item in stated.items())
    in_branches: Counter[tuple[Hashable, _Statement]] = Counter()
    for branch in branches:
        in_branches.update({item for stated in branch for item in stated.items()})
    shared: dict[Hashable, _Statement] = {}
    for (about, statement), number in following.items():
        if in_branches[about, statement] > 1 and 2 * number >= concerned[about]:
            shared.setdefault(about, statement)
    return shared

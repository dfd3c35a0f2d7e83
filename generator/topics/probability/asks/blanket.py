"""A variable's Markov blanket: its parents, its children, and their other parents."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Sequence

from generator.answers.lists import AnyOrder
from generator.answers.names import Names, OneName
from generator.answers.subject_sets import SetOf
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Difficulty
from generator.contract.marks import Canvas, Marked, Placed
from generator.contract.pointing import names_in
from generator.contract.working import Answer, Steps, Working
from generator.core.errors import mistake
from generator.core.words import agree, quote, strong
from generator.document.blocks import Figure
from generator.document.formula import row
from generator.document.prose import Text, sentence, strong_formula
from generator.reading.nodes import Node
from generator.topics.probability.case import NetCase
from generator.topics.probability.drawing import net_picture
from generator.topics.probability.net import Net
from generator.topics.probability.printing import (
    listed_variables,
    terms_maths,
    variable_label,
    variable_maths,
)

_MOST_VARIABLES_DRAWN = 12


def _co_parents(net: Net, name: str) -> tuple[str, ...]:
    parents = {parent for child in net.children[name] for parent in net[child].parents}
    return net.in_order(parents - {name})


def blanket_of(net: Net, name: str) -> tuple[str, ...]:
    return net.in_order([*net[name].parents, *net.children[name], *_co_parents(net, name)])


class BlanketCanvas(Canvas[str]):
    """A problem draws one blanket for each net, the first that it asks about."""

    def __init__(self, net: Net, name: str) -> None:
        self.net = net
        self.name = name

    @property
    def subject(self) -> Hashable:
        return BlanketCanvas, self.net.variables

    def figures(self, marks: Collection[str]) -> Iterator[Figure]:
        picture = net_picture(self.net, blanket_of(self.net, self.name), False, [self.name])
        picture = picture._replace(shading="in the blanket")
        label = variable_label(self.name)
        caption = f"{label} has a heavy outline, and its Markov blanket is shaded."
        yield Figure(picture, caption, caption_if_listed="The Bayes net.")


class Blanket(Ask[NetCase]):
    name = "blanket"
    title = "Markov blanket"
    spellings = ("markov-blanket",)
    of_meets_needs = True
    same_in_variants = True  # a variant keeps the arcs

    def __init__(self, variable: str = "") -> None:
        self.variable = variable

    def needs(self, case: NetCase) -> str:
        example = case.problem.net.chances[0]
        return "" if self.variable else f"a variable; add one beside `ask`, such as `of: {example}`"

    def pointed(self, case: NetCase, of: Node) -> Blanket:
        net = case.problem.net
        name, *others = names_in(of, net.names, "variable")
        if others:
            raise mistake(of.place, "`blanket` is of one variable; give each a part of its own")
        if net[name].is_decision:
            fault = f"{quote(name)} is a decision, which has no Markov blanket"
            raise mistake(of.place, f"{fault}; name a variable")
        return Blanket(name)

    def question(self, case: NetCase) -> Text:
        return sentence("What is the Markov blanket of ", variable_maths(self.variable), "?")

    def value(self, case: NetCase) -> list[str]:
        return list(blanket_of(case.problem.net, self.variable))

    def figure(self, case: NetCase) -> Marked | None:
        net = case.problem.net
        if not self.value(case) or len(net.names) > _MOST_VARIABLES_DRAWN:
            return None
        return Marked(BlanketCanvas(net, self.variable), (self.variable,))

    def explain(self, case: NetCase, figure: Placed) -> Steps:
        net, name = case.problem.net, self.variable
        own = variable_maths(name)
        lead = sentence("The Markov blanket of ", own, " is ")
        if not self.value(case):
            yield Answer(sentence(lead, strong("empty"), "."))
            yield Working(sentence(own, " has no parents and no children."))
            return
        members = strong_formula(row("{", terms_maths(net, self.value(case), {}), "}"))
        yield Answer(sentence(lead, members, "."))
        children = net.children[name]
        whose = agree(len(children), "Its child", "Its children")
        others = _kin(_co_parents(net, name), "other parent", "other parents")
        yield Working(
            sentence(
                own, " has ", _kin(net.in_order(net[name].parents), "parent", "parents"),
                ", and ", _kin(children, "child", "children"), ".",
            ),
            sentence(f"{whose} {agree(len(children), 'has', 'have')} ", others, ".")
            if children
            else "",
            f"{figure.name} shows the blanket." if figure.name and figure.marks == {name} else "",
        )  # fmt: skip

    def shape(self, case: NetCase) -> AnyOrder[str]:
        names = case.problem.net.names
        member = OneName(Names(names, abbreviations=True), "variable")
        return SetOf(member, len(names) - 1, self.variable).called("markov mb")

    def room(self, case: NetCase) -> RoomNeeded:
        return RoomNeeded("line")

    def difficulty(self, case: NetCase) -> Difficulty:
        return Difficulty()

    def fault(self, case: NetCase, theirs: frozenset[str], right: frozenset[str]) -> str:
        return "a variable is not in its own blanket" if self.variable in theirs else ""


def _kin(names: Sequence[str], one: str, several: str) -> Text:
    if not names:
        return f"no {several}"
    return sentence(f"the {agree(len(names), one, several)} ", listed_variables(names))

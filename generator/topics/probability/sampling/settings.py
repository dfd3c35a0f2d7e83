"""Reading `samples`, `start` and `picks`, which only the net and its evidence give a meaning."""

from __future__ import annotations

from generator.core.errors import each, mistake
from generator.core.words import quote, some
from generator.reading.lists import names, without_brackets
from generator.reading.nodes import Items, Node, Scalar
from generator.topics.probability.case import NetCase
from generator.topics.probability.kinds.net_questions import as_terms, located
from generator.topics.probability.method import GIBBS, WEIGHTING
from generator.topics.probability.net import Event
from generator.topics.probability.printing import term_plain
from generator.topics.probability.queries import meant_variable, read_event
from generator.topics.probability.random_numbers import MOST_NUMBERS


def fixed_values(case: NetCase) -> Event:
    """The evidence that takes no number: all of it, or else just a decision."""
    net, evidence = case.problem.net, case.problem.query.evidence
    fixes_all = case.method.algorithm in (WEIGHTING, GIBBS)
    return {name: value for name, value in evidence.items() if fixes_all or net[name].is_decision}


def sampled_names(case: NetCase) -> tuple[str, ...]:
    """Those that have a value in a sample, as listed."""
    return case.problem.net.in_order([*case.problem.net.chances, *fixed_values(case)])


def read_samples(case: NetCase, node: Node) -> list[Event]:
    """A list of them, or a text with one to a line."""
    if case.method.random:
        fault = "`samples` stands in place of `random`, and both are here"
        raise mistake(case.method.at("samples"), f"{fault}; remove one")
    if "boundary" in case.method.entries:
        fault = "`boundary` is for `random`, and these samples are handed out"
        raise mistake(case.method.at("boundary"), f"{fault}; remove it")
    nodes: list[Node] = list(node.items) if isinstance(node, Items) else [node]
    if isinstance(node, Scalar):
        nodes = [Scalar(node.place, line) for line in node.text.splitlines() if line.strip()]
    if not 0 < len(nodes) <= MOST_NUMBERS:
        fault = f"`samples` takes from 1 to {MOST_NUMBERS:,} samples, and has {len(nodes):,}"
        raise mistake(node.place, f"{fault}; write it like `[[+a, -b], [-a, -b]]`")
    return list(each(lambda one: _read_state(case, one, "this sample"), nodes))


def read_start(case: NetCase, node: Node) -> Event:
    net, start = case.problem.net, _read_state(case, node, "`start`")
    for name in net.chances:
        if not net.chance(name, start):
            fault = f"`start` has chance 0, by the table of {quote(name)}"
            raise mistake(node.place, f"{fault}; start from a state that can happen")
    return start


def _read_state(case: NetCase, node: Node, noun: str) -> Event:
    net, fixed, wanted = case.problem.net, fixed_values(case), sampled_names(case)
    with located(node):
        state = {**fixed, **read_event(without_brackets(as_terms(node)), net)}
    for name in state:
        if name not in wanted:
            fault = f"{quote(name)} is a decision, which is not sampled"
            raise mistake(node.place, f"{fault}; remove it")
        if fixed.get(name, state[name]) != state[name]:
            typed, due = (quote(term_plain(net, name, event)) for event in (state, fixed))
            fault = f"{noun} has {typed}, but the evidence fixes {due}"
            raise mistake(node.place, f"{fault}; change it, or leave it out")
    if lacking := [quote(name) for name in wanted if name not in state]:
        remedy = "give each variable a value, as in `[+a, -b]`"
        raise mistake(node.place, f"{noun} lacks {some(lacking)}; {remedy}")
    return state


def picks_of(case: NetCase) -> list[str]:
    """The variables that Gibbs sampling redraws, in turn."""
    net, evidence, node = case.problem.net, case.problem.query.evidence, case.method.picks
    if node is None:
        return [name for name in net.chances if name not in evidence]

    def read(pick: Node) -> str:
        with located(pick):
            name = meant_variable(as_terms(pick), net)
        if name in evidence or net[name].is_decision:
            what = "evidence" if name in evidence else "a decision"
            fault = f"{quote(name)} is {what}, which is never redrawn"
            raise mistake(pick.place, f"{fault}; remove it from `picks`")
        return name

    if picks := list(each(read, names(node, lambda text: text in net))):
        return picks
    raise mistake(node.place, "`picks` names no variable; name some, or remove it")

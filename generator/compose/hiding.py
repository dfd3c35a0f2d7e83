"""What `hide-given` keeps off a worksheet: an instance, and every other version of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from generator.contract.instance import Instance
from generator.core.words import plain
from generator.document.blocks import Block, Paragraph
from generator.reading.nodes import Items, Node, Scalar
from generator.spec.sheet import Part

# What stands between a colon and the end of its sentence. A number's full stop ends none.
_LIST = re.compile(r": (.+?)(?:\.$|\. (?<!: \d\. )(?<!; \d\. )(?<!; \d\d\. ))")


def hidden_instances(problem: Part) -> set[Instance]:
    """Those of the parts that have `hide-given`, and of the parts below them."""
    hiding = (part for part in problem.walk() if part.keys.hide_given)
    return {instance for part in hiding for instance in _instances(part)}


def with_numbers_kept(problem: Part, hidden: set[Instance]) -> set[Instance]:
    """Those of the `hidden` of which only the arcs are, since no part hides all of them."""
    hiding = (part for part in problem.walk() if part.keys.hide_given == "all")
    wholly = {instance for part in hiding for instance in _instances(part)}
    return hidden - with_versions(problem, wholly)


def with_versions(problem: Part, hidden: set[Instance]) -> set[Instance]:
    """Also those that have a main key of a hidden one, and those that parts make from any of them.

    A part that changes only the query has an instance of its own, with the same net.
    """
    if not hidden:
        return set()
    main = {key for instance in hidden for key in _main_keys(instance)}
    found = hidden | {each for each in _instances(problem) if main & _typed_keys(each)}
    for part in problem.walk():
        if part.case and part.case.problem in found:
            found |= set(_inheriting(part))
    return found


def is_safe(block: Block, hidden: Sequence[Block]) -> bool:
    """Whether a block of a version's description tells nothing that the `hidden` blocks do.

    A figure or a table never is, since one small change makes it another block.
    """
    if not isinstance(block, Paragraph) or block in hidden:
        return False
    facts = (each for each in hidden if isinstance(each, Paragraph))
    items = _listed_items(block)
    return not any(items & _listed_items(fact) for fact in facts)


def _listed_items(fact: Paragraph) -> set[str]:
    """Such as the constraints in `Constraints: A < B; B < C.`, without their numbers."""
    lists = _LIST.findall(plain(str(fact.text)).replace("\N{NO-BREAK SPACE}", " "))
    return {re.sub(r"^\d+\. ", "", item) for each in lists for item in each.split("; ")}


def _instances(part: Part) -> set[Instance]:
    return {below.case.problem for below in part.walk() if below.case}


def _inheriting(part: Part) -> Iterator[Instance]:
    """The instances below a part, as far as `kind` does not start one afresh."""
    for child in part.parts:
        if not (child.keys.given and child.keys.given.get("kind")):
            if child.case:
                yield child.case.problem
            yield from _inheriting(child)


def _typed_keys(instance: Instance) -> set[tuple[str, str, str]]:
    """The kind, with each key and its value."""
    entries = instance.entries.items()
    return {(instance.name, key, _as_text(node)) for key, (_, node) in entries if key != "kind"}


def _main_keys(instance: Instance) -> set[tuple[str, str, str]]:
    """Those whose values are at least half as long as its longest."""
    keys = _typed_keys(instance)
    longest = max((len(value) for _, _, value in keys), default=0)
    return {(kind, key, value) for kind, key, value in keys if 2 * len(value) >= longest}


def _as_text(node: Node) -> str:
    """The same however the value is spaced, quoted or laid out."""
    if isinstance(node, Scalar):
        return "".join(node.text.split())
    if isinstance(node, Items):
        return f"[{','.join(map(_as_text, node.items))}]"
    pairs = (f"{key.text}:{_as_text(value)}" for key, value in node.entries())
    return f"{{{','.join(sorted(pairs))}}}"

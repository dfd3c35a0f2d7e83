"""Reading first-order formulas and their symbols from a sheet."""

from __future__ import annotations

import re
from itertools import accumulate

from generator.answers.dress import has_tex_tilde
from generator.core.errors import Place, each, mistake
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading import lists
from generator.reading.fields import (
    LINE,
    SCALAR,
    Field,
    appendable,
    free_text,
    named_entries,
    refuse_repeats,
)
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.reading.sentences.first_order import LONGEST_FORMULA, IsVariable, parse_first_order
from generator.reading.sentences.first_order_tokens import without_tex_spaces
from generator.reading.sentences.tokens import BadFormula
from generator.reading.sentences.tree import EQUALS, Atom, Implies, Sentence, conjuncts
from generator.topics.logic.kinds.logic_reading import formula_nodes, has_meanings, located

MOST_FORMULAS = 200
MOST_SYMBOLS = 200

_ENDS_IN_A_VARIABLE = (
    r"(?:[∀∃]|\\forall|\\exists|\b(?i:forall|exists?|all|some)\b)!?\s*\w+'*(?:, \w+'*| [a-z]\d*)*$"
)
PROLOG = r"\s*(?:\?-|(?P<head>\w+(?:\([^:]*\))?\s*):-)"  # how its queries and rules start
_ATOMS = r"\s*\w+\([\w\s(),]*\)\.?\s*"
_FACT = r"(?!(?i:forall|exists?|all|some)\()\w+\([\w\s(),]*\)\."


class ListedSymbol(NamedTuple):
    """An entry of `symbols`. Its `arguments` are None if it is a bare name."""

    arguments: tuple[str, ...] | None
    meaning: str


def parsed(typed: Scalar, is_variable: IsVariable, is_query: bool = False) -> Sentence:
    text = typed.text
    try:
        start = re.match(PROLOG, text)
        if start and bool(start["head"]) == is_query:
            raise BadFormula(0, "this is out of place; put `:-` in `kb`, and `?-` in `query`")
        if start or (is_query and re.fullmatch(_ATOMS, text) and _with_ands(text) != text):
            return _from_prolog(text, is_variable, is_query)
        text = without_tex_spaces(text) if has_tex_tilde(text) else text
        return parse_first_order(text, is_variable)
    except BadFormula as error:
        raise located(error, typed) from None


def _with_ands(text: str) -> str:
    """With `&` for each comma outside brackets."""
    depths = accumulate((each in "([") - (each in ")]") for each in text)
    return "".join("&" if pair == (",", 0) else pair[0] for pair in zip(text, depths, strict=True))


def _from_prolog(text: str, is_variable: IsVariable, is_query: bool) -> Sentence:
    """Only atoms, since Prolog's `not` and `=` are not those of logic."""
    text = text.replace("?-", "  ", 1) if is_query else text.replace(":-", "=>", 1)
    fault = "Prolog is read only as atoms with commas between"
    only_atoms = f"{fault}; write this as a formula, such as `p(X) & ~q(X) => r(X)`"
    if sign := re.search(r"\\[=+]|[;!]", text):
        raise BadFormula(sign.start(), only_atoms)
    try:
        found = parse_first_order(_with_ands(text), is_variable)
    except BadFormula as error:
        message = error.message.replace("`=>`", "`:-`").replace("`&`;", "`,`;")
        raise BadFormula(error.offset, message) from None
    atoms = conjuncts(found)
    if isinstance(found, Implies) and not is_query:
        atoms = (found.premise, *conjuncts(found.conclusion))
        found = Implies(found.conclusion, found.premise)
    if not all(isinstance(each, Atom) and each.term.name != EQUALS for each in atoms):
        raise BadFormula(0, only_atoms)
    return found


def _text(node: Node) -> Scalar:
    """To YAML, `forall x: P(x)` may be a mapping, and `[P(a) | Q]` is a list."""
    if isinstance(node, Pairs) and len(node.own) == 1:
        ((key, value),) = node.own
        if re.search(_ENDS_IN_A_VARIABLE, key.text) or re.fullmatch(r"\w+", key.text):
            return key._replace(text=f"{key.text}: {_text(value).text}")
    if isinstance(node, Items) and node.items:
        line, column = node.place
        inside = _whole(node.items)
        if len(inside) > 1 or inside[0].place != Place(line, column + 1):
            remedy = "write `~` for not, `|` within a clause, and round brackets"
            raise mistake(node.place, f"this should be one formula, not a list; {remedy}")
        return Scalar(node.place, f"[{inside[0].text}]")
    return free_text(node, "a formula")


def _whole(nodes: list[Node]) -> list[Scalar]:
    """The items of a list, which YAML cut at each comma if it is in square brackets."""
    whole: list[Scalar] = []
    for item in each(_text, nodes):
        if whole and _goes_on(whole[-1], item):
            whole[-1] = whole[-1]._replace(text=f"{whole[-1].text}, {item.text}")
        else:
            whole.append(item)
    return whole


def _goes_on(last: Scalar, item: Scalar) -> bool:
    if last.style or item.style or last.place.column == item.place.column:
        return False
    if len(last.text) > LONGEST_FORMULA:
        return False
    is_open = last.text.count("(") > last.text.count(")")
    if not is_open and re.match(PROLOG, last.text) and not last.text.endswith("."):
        fault = "the comma after this could go on with the rule or end it"
        raise mistake(last.place, f"{fault}; give each formula a line of its own")
    return is_open or bool(re.search(_ENDS_IN_A_VARIABLE, last.text))


def _statements(lines: list[Node]) -> list[Node]:
    """Those under `|`, where Prolog has comments, rules of several lines and lines of facts."""
    found: list[Scalar] = []
    for line in each(_text, lines):
        text = line.text.partition("%")[0].strip()
        last = found[-1].text if found else ""
        if last.endswith((":-", ",")) and re.match(PROLOG, last):
            found[-1] = found[-1]._replace(text=f"{last} {text}".strip())
        elif text:
            facts = re.split(r"(?<=\.)\s+", text)
            are_facts = all(re.fullmatch(_FACT, fact) for fact in facts)
            found += [line._replace(text=part) for part in (facts if are_facts else [text])]
    return [*found]


def _formulas(node: Node) -> tuple[Scalar, ...]:
    """They stay texts, since only `variables` can tell what their names are."""
    nodes = node.items if isinstance(node, Items) else formula_nodes(node)
    texts = _whole(_statements(nodes) if isinstance(node, Scalar) and node.style == "|" else nodes)
    if not texts:
        raise mistake(node.place, "there is no formula here; write one, or `true` for none")
    if len(texts) > MOST_FORMULAS:
        fault = f"this is past the limit of {MOST_FORMULAS} formulas"
        raise mistake(node.place, f"{fault}; remove some")
    return tuple(texts)


def _symbol(node: Node) -> tuple[str, tuple[str, ...] | None]:
    """`Loves`, `Loves(x, y)` or `Loves/2`."""
    typed = free_text(node, "a symbol")
    if counted := re.fullmatch(r"([\w'-]+) ?/ ?(\d)", typed.text):
        return counted[1], placeholder_letters(int(counted[2]))
    # Within an atom, since a numeral or a variable is no formula.
    try:
        found = parse_first_order(f"P({typed.text})", lambda name: False)
    except BadFormula:
        found = None
    terms = found.term.arguments if isinstance(found, Atom) and found.term.name != EQUALS else ()
    if len(terms) != 1 or any(argument.arguments for argument in terms[0].arguments):
        remedy = "write it as `John` or `Loves(x, y)`"
        raise mistake(node.place, f"{quote(typed.text)} is not a symbol; {remedy}")
    return terms[0].name, tuple(argument.name for argument in terms[0].arguments) or None


def placeholder_letters(count: int) -> tuple[str, ...]:
    """Names for this many arguments."""
    return tuple("xyz"[:count]) if count <= 3 else tuple(f"x{n}" for n in range(1, count + 1))


def _symbols(node: Node) -> dict[str, ListedSymbol]:
    nodes: list[Node]
    if has_meanings(node):
        entries = named_entries(node)
        nodes = [key for key, _ in entries]
        meanings = each(LINE.read, [meaning for _, meaning in entries])
    else:
        nodes = lists.phrases(node) if re.search("[(/]", _all_text(node)) else lists.names(node)
        meanings = ("",) * len(nodes)
    symbols = each(_symbol, nodes)
    refuse_repeats([name for name, _ in symbols], nodes)
    return {
        name: ListedSymbol(arguments, meaning)
        for (name, arguments), meaning in zip(symbols, meanings, strict=True)
    }


def _all_text(node: Node) -> str:
    if isinstance(node, Items):
        return " ".join(map(_all_text, node.items))
    return node.text if isinstance(node, Scalar) else ""


_ITEM = {"anyOf": [SCALAR, {"type": "object"}]}
FORMULA = Field(_text, _ITEM)
FORMULAS = appendable(
    Field(_formulas, {"anyOf": [_ITEM, {"type": "array", "items": _ITEM}]}), MOST_FORMULAS
)
SYMBOLS = Field(_symbols, {"type": ["array", "object", "string"]})

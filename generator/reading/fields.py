"""Fields: each reads one kind of YAML value, and knows its JSON Schema."""

import re
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, Generic, NoReturn, TypeVar

from generator.core.errors import Mistakes, Place, SheetError, each, mistake
from generator.core.numbers import Exact, Number, Value, parse_number
from generator.core.words import fold, quote, suggest
from generator.reading import lists
from generator.reading.lists import MOST_ITEMS
from generator.reading.names import slips, tidy
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Schema = dict[str, Any]
# From a key's value above, what `add` has for it, and the other keys' values, to its new value.
Adder = Callable[[Any, Node, Mapping[str, Any]], T]

SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
TEXT: Schema = {"type": "string"}
NUMERIC: Schema = {"type": ["number", "string"]}
_LIST_AS_TEXT: Schema = {**TEXT, "pattern": r"[,;\s]|\.\."}

_LONGEST_NAME = 60
_LONGEST_LINE = 300
_TRUE_WORDS = ("true", "yes", "on")
_FALSE_WORDS = ("false", "no", "off")

_CURLY_QUOTES = re.compile(r"[“”„«»]|(?<!\w)[‘‚]")  # but no apostrophe
_TIGHT_COLON = r"(?P<key>[^:]+):(?P<value>\S+)"
_NAME_IN_DIGITS = r"0\d|\d+[eE]"  # how 010 and 1e3 start


class Field(Generic[T_co]):
    """One kind of value. `split` divides a list of such values into its items.

    A part can extend an inherited value only if its field has `add`.
    """

    def __init__(
        self,
        read: Callable[[Node], T_co],
        schema: Schema,
        split: Callable[[Node], list[Node]] = lists.names,
        add: Adder[T_co] | None = None,
    ) -> None:
        self.read = read
        self.schema = schema
        self.split = split
        self.add = add


# Insisting on one type of node. `wanted` and `example` are for the message.


def free_text(node: Node, wanted: str) -> Scalar:
    """Any text that is not blank."""
    if is_blank(node):
        remedy = f"write {wanted} here, in quotes if it starts with #"
        raise mistake(node.place, f"the value is missing; {remedy}")
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, Items) else "a mapping"
        remedy = "if it is text that starts with a bracket or holds `: `, put quotes around it"
        raise mistake(node.place, f"this should be {wanted}, not {found}; {remedy}")
    return node


def scalar(node: Node, wanted: str) -> Scalar:
    """A name, a number or one of our own words."""
    found = free_text(node, wanted)
    if not found.style and _CURLY_QUOTES.search(found.text):
        fault = f"{quote(found.text)} has curly quotes, which YAML takes as letters"
        raise mistake(node.place, f'{fault}; remove them, or use straight ones: "..."')
    return found


def items(node: Node) -> list[Node]:
    """A list's items. A lone value counts as a list of one."""
    lists.refuse_missing(node)
    return node.items if isinstance(node, Items) else [node]


def pairs(node: Node, example: str = "key: value") -> Pairs:
    """A mapping, in which no colon has lost its space."""
    if not isinstance(node, Pairs):
        _refuse_as_mapping(node, example)
    refuse_tight_colons([key for key, value in node.own if is_blank(value)])
    return node


def _refuse_as_mapping(node: Node, example: str) -> NoReturn:
    """A colon without its space is the likeliest cause, so that is looked for first."""
    refuse_tight_colons(node.items if isinstance(node, Items) else [node])
    raise mistake(node.place, f"this should be a mapping; write it as `{{{example}}}`")


def refuse_tight_colons(nodes: Sequence[Node]) -> None:
    """To YAML, `S:4` is one word."""
    for node in nodes:
        if not isinstance(node, Scalar) or node.style:
            continue
        tight = re.match(_TIGHT_COLON, node.text)
        if tight:
            spaced = f"{tight['key']}: {tight['value']}"
            fault = f"{quote(tight[0])} lacks a space after its colon"
            raise mistake(node.place, f"{fault}; write {quote(spaced)}")


# Single values.


def _line(node: Node) -> str:
    text = " ".join(free_text(node, "text").text.split())
    if len(text) > _LONGEST_LINE:
        fault = f"this is past the limit of {_LONGEST_LINE} characters"
        raise mistake(node.place, f"{fault}; move the rest to `text`")
    return text


def _name(node: Node) -> str:
    text = tidy(" ".join(scalar(node, "a name").text.split()))
    if not 0 < len(text) <= _LONGEST_NAME:
        fault = f"a name has from 1 to a limit of {_LONGEST_NAME} characters"
        raise mistake(node.place, f"{fault}; rename it")
    return text


def _number(node: Node) -> Number:
    text = scalar(node, "a number").text
    number = parse_number(text)
    if number is None:
        raise mistake(node.place, f"{quote(text)} is not a number; write it like 3, -0.5 or 3/10")
    return number


def _exact(node: Node) -> Exact:
    number = _number(node)
    if isinstance(number, float):
        raise mistake(node.place, "this cannot be infinite; write a finite number")
    return number


def _cost(node: Node) -> Exact:
    number = _exact(node)
    if number < 0:
        fault = f"a cost cannot be negative, and this is {number}"
        raise mistake(node.place, f"{fault}; write 0 or more")
    return number


def _value(node: Node) -> Value:
    """A finite number, or else a name. `010` and `1e3` are names here."""
    text = _name(node)
    number = parse_number(text)
    if number is None or isinstance(number, float) or re.match(_NAME_IN_DIGITS, text):
        return text
    return number


def _flag(node: Node) -> bool:
    typed = scalar(node, "true or false").text
    word = fold(typed)
    if word not in _TRUE_WORDS and word not in _FALSE_WORDS:
        raise mistake(node.place, f"{quote(typed)} is neither true nor false; write one of those")
    return word in _TRUE_WORDS


AS_TYPED: Field[Node] = Field(lambda node: node, {})  # for a value that other keys help to read
LINE = Field(_line, SCALAR)
NAME = Field(_name, SCALAR)
NUMBER = Field(_number, NUMERIC)
EXACT = Field(_exact, NUMERIC)
COST = Field(_cost, {**NUMERIC, "minimum": 0})
VALUE = Field(_value, SCALAR)
FLAG = Field(_flag, {"type": "boolean"})


def whole(least: int, most: int) -> Field[int]:
    """A whole number in a range that includes both ends."""

    def read(node: Node) -> int:
        number = _number(node)
        if not isinstance(number, int) or not least <= number <= most:
            wanted = f"a whole number from {least} to the limit of {most:,}"
            raise mistake(node.place, f"write {wanted}, not {number}")
        return number

    return Field(read, {"type": "integer", "minimum": least, "maximum": most})


def choice(*names: str, also: Mapping[str, str] | None = None, what: str = "") -> Field[str]:
    """One of our own words, in any case and spelling.

    `also` maps other usual names to ours, and `what` completes "... is not".
    """
    known = {fold(other): name for other, name in (also or {}).items()}
    known.update({fold(name): name for name in names})

    def is_known(text: str) -> bool:
        return fold(text) in known

    def read(node: Node) -> str:
        text = scalar(node, "one word").text
        if not is_known(text):
            fault = f"{quote(text)} is not {what or 'a choice here'}"
            raise mistake(node.place, f"{fault}; {suggest(text, names)}")
        return known[fold(text)]

    return Field(read, {"enum": list(names)}, lambda node: lists.names(node, is_known))


# Lists and tables.


def list_of(
    field: Field[T], least: int = 1, most: int = MOST_ITEMS, distinct: bool = False
) -> Field[tuple[T, ...]]:
    """From `least` to `most` values, in any spelling of a list that `field` can split."""

    def read(node: Node) -> tuple[T, ...]:
        nodes = field.split(node)
        if len(nodes) < least:
            fault = f"this list needs at least {least}, and has {len(nodes)}"
            raise mistake(node.place, f"{fault}; write it as `[a, b]`")
        if len(nodes) > most:
            raise mistake(node.place, f"this list is past its limit of {most:,} items; shorten it")
        values = each(field.read, nodes)
        if distinct:
            refuse_repeats(values, nodes)
        return values

    array = {"type": "array", "items": field.schema, "minItems": least, "maxItems": most}
    return Field(read, {"anyOf": [array, field.schema, _LIST_AS_TEXT]}, lists.phrases)


def appendable(field: Field[tuple[T, ...]], most: int) -> Field[tuple[T, ...]]:
    """A list to which `add` appends."""

    def add(above: tuple[T, ...], node: Node, others: Mapping[str, Any]) -> tuple[T, ...]:
        longer = above + field.read(node)
        refuse_past(most, len(longer), node)
        return longer

    return Field(field.read, field.schema, field.split, add)


def refuse_past(most: int, size: int, added: Node) -> None:
    """A limit holds for the inherited entries and the added ones together."""
    if size > most:
        fault = f"with those above, this is past the limit of {most:,} entries"
        raise mistake(added.place, f"{fault}; add fewer")


def with_names_added(
    above: Mapping[str, T], added: Mapping[str, T], places: Mapping[str, Place], key: str
) -> dict[str, T]:
    """A namesake is replaced in place. One that is nearly a namesake was surely meant to be."""
    if found := list(slips(places, key, declared=above)):
        raise SheetError(found)
    return {**above, **added}


def pair_of(field: Field[T], example: str) -> Field[tuple[T, T]]:
    """A list of exactly two."""

    def read(node: Node) -> tuple[T, T]:
        nodes = field.split(node)
        if len(nodes) != 2:
            raise mistake(node.place, f"this should be a pair; write it as `{example}`")
        first, second = each(field.read, nodes)
        return first, second

    return Field(read, {"type": "array", "items": field.schema, "minItems": 2, "maxItems": 2})


def known_names(node: Node, known: Collection[str], most: int = MOST_ITEMS) -> tuple[str, ...]:
    """A list of distinct names. What is `known` tells `Rimnicu Vilcea` from two names."""
    name = Field(_name, SCALAR, lambda typed: lists.names(typed, lambda text: tidy(text) in known))
    return list_of(name, most=most, distinct=True).read(node)


def refuse_repeats(values: Sequence[Hashable], nodes: Sequence[Node]) -> None:
    """Report each value that came before, at the node from which it was read."""
    mistakes = Mistakes()
    first_lines: dict[Hashable, int] = {}
    for value, node in zip(values, nodes, strict=True):
        if value in first_lines:
            fault = f"{described(node)} appears twice (first on line {first_lines[value]})"
            mistakes.add(node.place, f"{fault}; remove one")
        else:
            first_lines[value] = node.place.line
    mistakes.raise_any()


def described(node: Node) -> str:
    """What a message calls a node."""
    return quote(node.text) if isinstance(node, Scalar) else "this"


def named_entries(node: Node) -> list[tuple[Scalar, Node]]:
    """The entries of `{A: 1, B: 2}`, `A = 1, B = 2` or `[A: 1, B: 2]`."""
    example = "name: value"
    if isinstance(node, Pairs) or is_blank(node):
        return pairs(node, example).entries()
    entries: list[tuple[Scalar, Node]] = []
    for item in lists.phrases(node):
        if isinstance(item, Pairs):
            entries += pairs(item, example).entries()
        elif isinstance(item, Scalar) and item.text.count("=") == 1:
            name, _, value = item.text.partition("=")
            entries.append((Scalar(item.place, name.strip()), Scalar(item.place, value.strip())))
        else:
            _refuse_as_mapping(node, example)
    return entries


def table_of(field: Field[T], least: int = 0, most: int = MOST_ITEMS) -> Field[dict[str, T]]:
    """A mapping whose keys are the user's own names."""

    def read_entry(entry: tuple[Scalar, Node]) -> tuple[str, T]:
        key, value = entry
        return _name(key), field.read(value)

    def read(node: Node) -> dict[str, T]:
        entries = named_entries(node)
        if not least <= len(entries) <= most:
            raise mistake(node.place, f"write from {least} to the limit of {most:,} entries here")
        keys = [key for key, _ in entries]
        table = {}
        mistakes = Mistakes()
        with mistakes.catching():
            table = dict(each(read_entry, entries))
        with mistakes.catching():
            refuse_repeats([tidy(" ".join(key.text.split())) for key in keys], keys)
        mistakes.raise_any()
        return table

    return Field(read, {"type": "object", "additionalProperties": field.schema})


def is_number(node: Node) -> bool:
    return isinstance(node, Scalar) and parse_number(node.text) is not None

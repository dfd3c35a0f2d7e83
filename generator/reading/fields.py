"""Fields: each reads one kind of YAML value, and knows its JSON Schema."""

import re
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from generator.core.errors import Mistakes, each, mistake
from generator.core.numbers import Exact, Number, Value, parse_number
from generator.core.words import fold, quote, suggest
from generator.reading import lists
from generator.reading.source import Items, Node, Pairs, Scalar, is_blank

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Schema = dict[str, Any]

LONGEST_NAME = 60
_CURLY_QUOTES = re.compile(r"[“”„«»]|(?<!\w)[‘‚]")
SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
TEXT: Schema = {"type": "string"}
NUMERIC: Schema = {"type": ["number", "string"]}


class Field(Generic[T_co]):
    """`split` divides a list of such values into its items."""

    def __init__(
        self,
        read: Callable[[Node], T_co],
        schema: Schema,
        split: Callable[[Node], list[Node]] = lists.names,
    ) -> None:
        self.read = read
        self.schema = schema
        self.split = split


def scalar(node: Node, wanted: str) -> Scalar:
    """A name, a number or one of our own words."""
    found = free_text(node, wanted)
    if not found.style and _CURLY_QUOTES.search(found.text):
        remedy = 'remove them, or use straight ones: "..."'
        raise mistake(
            node.place,
            f"{quote(found.text)} has curly quotes, which YAML takes as letters; {remedy}",
        )
    return found


def free_text(node: Node, wanted: str) -> Scalar:
    if is_blank(node):
        raise mistake(
            node.place, f"the value is missing; write {wanted} here, in quotes if it starts with #"
        )
    if not isinstance(node, Scalar):
        found = "a list" if isinstance(node, Items) else "a mapping"
        remedy = "if it is text that starts with a bracket or holds `: `, put quotes around it"
        raise mistake(node.place, f"this should be {wanted}, not {found}; {remedy}")
    return node


def pairs(node: Node, example: str = "key: value") -> Pairs:
    if isinstance(node, Pairs):
        refuse_tight_colons([key for key, value in node.own if is_blank(value)])
        return node
    refuse_tight_colons(node.items if isinstance(node, Items) else [node])
    raise mistake(node.place, f"this should be a mapping; write it as `{{{example}}}`")


def refuse_tight_colons(nodes: Sequence[Node]) -> None:
    """To YAML, `S:4` is one word."""
    for node in nodes:
        if (
            isinstance(node, Scalar)
            and not node.style
            and (match := re.match(r"([^:]+):(\S+)", node.text))
        ):
            remedy = f"write {quote(f'{match[1]}: {match[2]}')}"
            raise mistake(node.place, f"{quote(match[0])} lacks a space after its colon; {remedy}")


def items(node: Node) -> list[Node]:
    """A list's items. A lone value counts as a list of one."""
    if is_blank(node):
        raise mistake(node.place, "the list is missing; write it as `[a, b]`")
    return node.items if isinstance(node, Items) else [node]


def _line(node: Node) -> str:
    text = " ".join(free_text(node, "text").text.split())
    if len(text) > 300:
        raise mistake(
            node.place, "this is past the limit of 300 characters; move the rest to `text`"
        )
    return text


def _name(node: Node) -> str:
    text = " ".join(scalar(node, "a name").text.split())
    if not 0 < len(text) <= LONGEST_NAME:
        raise mistake(
            node.place, f"a name has from 1 to a limit of {LONGEST_NAME} characters; rename it"
        )
    return text


def _number(node: Node) -> Number:
    text = scalar(node, "a number").text
    if (number := parse_number(text)) is None:
        raise mistake(node.place, f"{quote(text)} is not a number; write it like 3, -0.5 or 3/10")
    return number


def _exact(node: Node) -> Exact:
    if isinstance(number := _number(node), float):
        raise mistake(node.place, "this cannot be infinite; write a finite number")
    return number


def _cost(node: Node) -> Exact:
    if (number := _exact(node)) < 0:
        raise mistake(
            node.place, f"a cost cannot be negative, and this is {number}; write 0 or more"
        )
    return number


def _value(node: Node) -> Value:
    text = _name(node)
    number = (
        None if re.match(r"0\d|\d+[eE]", text) else parse_number(text)
    )  # 010 and 1e3 are names here
    return text if number is None or isinstance(number, float) else number


def _flag(node: Node) -> bool:
    word = fold(scalar(node, "true or false").text)
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise mistake(node.place, f"{quote(word)} is neither true nor false; write one of those")
    return word in ("true", "yes", "on")


LINE = Field(_line, SCALAR)
AS_TYPED: Field[Node] = Field(lambda node: node, {})  # for a value that other keys help to read
NAME = Field(_name, SCALAR)
NUMBER = Field(_number, NUMERIC)
EXACT = Field(_exact, NUMERIC)
COST = Field(_cost, {**NUMERIC, "minimum": 0})
VALUE = Field(_value, SCALAR)
FLAG = Field(_flag, {"type": "boolean"})


def whole(least: int, most: int) -> Field[int]:
    def read(node: Node) -> int:
        number = _number(node)
        if not isinstance(number, int) or not least <= number <= most:
            raise mistake(
                node.place,
                f"write a whole number from {least} to the limit of {most:,}, not {number}",
            )
        return number

    return Field(read, {"type": "integer", "minimum": least, "maximum": most})


def choice(*names: str, also: Mapping[str, str] | None = None, what: str = "") -> Field[str]:
    """One of our own words, in any case and spelling. `also` maps other usual names to ours."""
    known = {
        fold(other): name
        for other, name in {**(also or {}), **{name: name for name in names}}.items()
    }

    def read(node: Node) -> str:
        text = scalar(node, "one word").text
        if fold(text) not in known:
            raise mistake(
                node.place,
                f"{quote(text)} is not {what or 'a choice here'}; {suggest(text, names)}",
            )
        return known[fold(text)]

    return Field(
        read,
        {"enum": list(names)},
        lambda node: lists.names(node, lambda text: fold(text) in known),
    )


def list_of(
    field: Field[T], least: int = 1, most: int = 20_000, distinct: bool = False
) -> Field[tuple[T, ...]]:
    def read(node: Node) -> tuple[T, ...]:
        nodes = field.split(node)
        if len(nodes) < least:
            raise mistake(
                node.place,
                f"this list needs at least {least}, and has {len(nodes)}; write it as `[a, b]`",
            )
        if len(nodes) > most:
            raise mistake(node.place, f"this list is past its limit of {most:,} items; shorten it")
        values = each(field.read, nodes)
        if distinct:
            refuse_repeats(values, nodes)
        return values

    listed = {"type": "array", "items": field.schema, "minItems": least, "maxItems": most}
    return Field(
        read, {"anyOf": [listed, field.schema, {**TEXT, "pattern": r"[,;\s]|\.\."}]}, lists.phrases
    )


def known_names(node: Node, known: Collection[str], most: int = 20_000) -> tuple[str, ...]:
    """A list of distinct names. Knowing the sheet's names tells `Rimnicu Vilcea` from two of them."""
    name = Field(_name, SCALAR, lambda typed: lists.names(typed, known.__contains__))
    return list_of(name, most=most, distinct=True).read(node)


def refuse_repeats(values: Sequence[Hashable], nodes: Sequence[Node]) -> None:
    mistakes = Mistakes()
    seen: dict[Hashable, Node] = {}
    for value, node in zip(values, nodes, strict=True):
        if value in seen:
            what = quote(node.text) if isinstance(node, Scalar) else "this"
            mistakes.add(
                node.place,
                f"{what} appears twice (first on line {seen[value].place.line}); remove one",
            )
        seen.setdefault(value, node)
    mistakes.raise_any()


def named_entries(node: Node) -> list[tuple[Scalar, Node]]:
    """The entries of a mapping, which may also be typed as `A = 1, B = 2` or as a list of single entries."""
    if isinstance(node, Pairs) or is_blank(node):
        return pairs(node, "name: value").entries()
    entries: list[tuple[Scalar, Node]] = []
    for item in lists.phrases(node):
        if isinstance(item, Scalar) and item.text.count("=") == 1:
            name, _, value = item.text.partition("=")
            entries.append((Scalar(item.place, name.strip()), Scalar(item.place, value.strip())))
        else:
            entries += pairs(item if isinstance(item, Pairs) else node, "name: value").entries()
    return entries


def table_of(field: Field[T], least: int = 0, most: int = 20_000) -> Field[dict[str, T]]:
    """A mapping whose keys are the user's own names."""

    def read(node: Node) -> dict[str, T]:
        entries = named_entries(node)
        if not least <= len(entries) <= most:
            raise mistake(node.place, f"write from {least} to the limit of {most:,} entries here")
        table, mistakes = {}, Mistakes()
        with mistakes.catching():
            table = dict(each(lambda entry: (_name(entry[0]), field.read(entry[1])), entries))
        with mistakes.catching():
            refuse_repeats(
                [" ".join(key.text.split()) for key, _ in entries], [key for key, _ in entries]
            )
        mistakes.raise_any()
        return table

    return Field(read, {"type": "object", "additionalProperties": field.schema})


def pair_of(field: Field[T], example: str) -> Field[tuple[T, T]]:
    def read(node: Node) -> tuple[T, T]:
        nodes = field.split(node)
        if len(nodes) != 2:
            raise mistake(node.place, f"this should be a pair; write it as `{example}`")
        first, second = each(field.read, nodes)
        return first, second

    return Field(read, {"type": "array", "items": field.schema, "minItems": 2, "maxItems": 2})

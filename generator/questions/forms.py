"""Fields that read people's answers. Two answers that mean the same read as equal values."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from generator.core.errors import each, mistake
from generator.core.fields import FLAG, NUMBER, Field, items, pairs, refuse_repeats, scalar
from generator.core.numbers import MINUSES, parse_number
from generator.core.source import Items, Node, Scalar, is_blank
from generator.core.words import fold, quote, suggest

T = TypeVar("T")


def form(read: Callable[[Node], T]) -> Field[T]:
    return Field(read, {})


def _says_none(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.style and fold(node.text) in ("null", "none", "~", "nosolution")


def _number(node: Node) -> Any:
    """Unlike a sheet's numbers, a count may be huge, or typed as 16,777,216."""
    digits = scalar(node, "a number").text
    groups = digits.split(",")
    if len(digits) < 4000 and all(g.isascii() and g.isdigit() for g in groups) and all(len(g) == 3 for g in groups[1:]):
        return int("".join(groups))
    return NUMBER.read(node)


def _word(node: Node) -> str:
    return " ".join(scalar(node, "a name or a number").text.split())


def _value(node: Node) -> str:
    text = _word(node)
    number = None if text[:1] == "0" and text[1:2].isdigit() else parse_number(text)
    return text if number is None else str(number)


def known(names: Any, tidy: Callable[[str], str] = fold) -> Callable[[str], str]:
    """Maps a name to the spelling in `names`, where only one of them fits."""
    exact = set(names)
    fitting: dict[str, list[str]] = {}
    for name in exact:
        fitting.setdefault(tidy(name), []).append(name)

    def spell(text: str) -> str:
        matches = fitting.get(tidy(text), [])
        return matches[0] if text not in exact and len(matches) == 1 else text

    return spell


def compact(node: Node) -> str:
    """A state or a label, which may be typed as nested lists."""
    if not isinstance(node, Items):
        return _word(node)
    rows = any(isinstance(item, Items) for item in node.items)
    return ("/" if rows else ",").join(",".join(map(_word, items(row))) for row in node.items)


COUNT = form(_number)
VERDICT = FLAG
WORD = form(_word)
VALUE = form(_value)
ADDRESS = form(lambda node: _word(node).translate(MINUSES).replace(" ", ""))


def or_none(field: Field[T]) -> Field[T | None]:
    return form(lambda node: None if _says_none(node) else field.read(node))


def sequence(field: Field[T]) -> Field[tuple[T, ...]]:
    return form(lambda node: () if is_blank(node) or _says_none(node) else each(field.read, items(node)))


def unordered(field: Field[T]) -> Field[frozenset[T]]:
    return form(lambda node: frozenset(sequence(field).read(node)))


def mapping(field: Field[T], spell: Callable[[str], str] = str) -> Field[frozenset[tuple[str, T]]]:
    def read(node: Node) -> frozenset[tuple[str, T]]:
        entries = pairs(node, "name: value").entries()
        refuse_repeats([spell(key.text) for key, _ in entries], [key for key, _ in entries])
        return frozenset(each(lambda entry: (spell(entry[0].text), field.read(entry[1])), entries))

    return form(read)


def record(**fields: Field[Any]) -> Field[tuple[Hashable, ...]]:
    def read(node: Node) -> tuple[Hashable, ...]:
        typed = pairs(node, ", ".join(f"{name}: ..." for name in fields))
        for key, _ in typed.entries():
            if fold(key.text) not in fields:
                raise mistake(key.place, f"{quote(key.text)} is not a key here; {suggest(key.text, fields)}")
        values = []
        for name, field in fields.items():
            if (value := typed.get(name)) is None:
                raise mistake(node.place, f"this lacks `{name}`; add it")
            values.append(field.read(value))
        return tuple(values)

    return form(read)


def tree(*compared: str) -> Field[tuple[Hashable, ...]]:
    """A tree in reading order: each node's number of children, and its fields in `compared`."""

    def read(root: Node) -> tuple[Hashable, ...]:
        flat: list[Hashable] = []
        stack = [root]
        while stack:
            node = pairs(stack.pop(), "label: ..., children: [...]")
            below, fields = node.get("children"), map(node.get, compared)
            children = items(below) if below and not is_blank(below) else []
            flat.append((len(children), *(VALUE.read(field) if field else "" for field in fields)))
            stack += reversed(children)
        return tuple(flat)

    return form(read)

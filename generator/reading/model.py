"""Models: classes whose attributes are the keys of a YAML mapping. One declaration validates and gives the schema."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, overload

from generator.core.errors import Mistake, Mistakes, Place
from generator.core.words import fold, quote, suggest
from generator.reading.fields import Field, Schema, items, pairs
from generator.reading.source import Items, Node, Pairs, Scalar, is_blank

if TYPE_CHECKING:
    from typing_extensions import Self

T = TypeVar("T")
M = TypeVar("M", bound="Model")
REQUIRED: Any = object()

Entries = dict[str, tuple[Scalar, Node]]


class Key(Generic[T]):
    """One key of a model. On an instance it reads as the key's value."""

    def __init__(
        self, field: Field[T], about: str, default: T = REQUIRED, also: Iterable[str] = ()
    ) -> None:
        self.field = field
        self.about = about
        self.default = default
        self.also = tuple(also)

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute = attribute
        self.name = attribute.rstrip("_").replace("_", "-")

    @overload
    def __get__(self, instance: None, owner: type) -> Key[T]: ...
    @overload
    def __get__(self, instance: object, owner: type) -> T: ...
    def __get__(self, instance: object, owner: type) -> Any:
        return self if instance is None else self.default


def optional(field: Field[T], about: str, also: Iterable[str] = ()) -> Key[T | None]:
    return Key(field, about, None, also)


class Model:
    noun: ClassVar[str]  # completes "... is not a key of"
    keys: ClassVar[dict[str, Key[Any]]]

    def __init_subclass__(cls) -> None:
        declared = (value for base in reversed(cls.__mro__) for value in vars(base).values())
        cls.keys = {key.name: key for key in declared if isinstance(key, Key)}

    def __init__(
        self, values: Mapping[str, Any], entries: Entries | None = None, place: Place | None = None
    ) -> None:
        self.typed = dict(values)
        self.entries = entries or {}
        self.place = place or Place()
        for name, value in values.items():
            setattr(self, self.keys[name].attribute, value)

    def replace(self, changes: Mapping[str, Any]) -> Self:
        return type(self)({**self.typed, **changes}, self.entries, self.place)

    def setting(self, name: str) -> Any:
        return getattr(self, self.keys[name].attribute)

    def spelling(self, name: str) -> str:
        """A key as the sheet has it."""
        return self.entries[name][0].text if name in self.entries else name

    def check(self) -> Iterator[Mistake]:
        """Mistakes that involve several keys."""
        return iter(())

    def at(self, name: str, inner: int | str | None = None) -> Place:
        """Where a key's value is, or one item or key inside it."""
        if name not in self.entries:
            return self.place
        key, node = self.entries[name]
        if (
            isinstance(node, Items)
            and isinstance(inner, int)
            and len(node.items) == len(self.setting(name))
        ):
            return node.items[inner].place
        if isinstance(node, Pairs) and isinstance(inner, str):
            return next((k.place for k, _ in node.entries() if k.text == inner), key.place)
        return node.place if node.place.line == key.place.line else key.place

    def wrong(self, name: str, message: str, inner: int | str | None = None) -> Mistake:
        return Mistake(self.at(name, inner), message)

    @classmethod
    def sort_keys(cls, node: Pairs, mistakes: Mistakes) -> Entries:
        """A mapping's entries under our own spelling of their keys."""
        known = {
            fold(spelling): name for name, key in cls.keys.items() for spelling in (name, *key.also)
        }
        entries: Entries = {}
        for key, value in node.entries(lambda text: known.get(fold(text), text)):
            name = known.get(fold(key.text))
            if name is None:
                remedy = suggest(key.text, cls.keys)
                if is_blank(value) and not remedy.startswith("did"):
                    remedy = "if it continues the text before it, put quotes around that text"
                mistakes.add(key.place, f"{quote(key.text)} is not a key of {cls.noun}; {remedy}")
            elif name in entries:
                first = entries[name][0].place.line
                mistakes.add(
                    key.place, f"`{name}` appears twice (first on line {first}); remove one"
                )
            else:
                entries[name] = key, value
        return entries

    @classmethod
    def read_values(cls, entries: Entries, mistakes: Mistakes) -> dict[str, Any]:
        """The values that read well."""
        values = {}
        for name, (_, node) in entries.items():
            with mistakes.catching():
                values[name] = cls.keys[name].field.read(node)
        return values

    @classmethod
    def lacking(cls, entries: Entries, place: Place) -> list[Mistake]:
        return [
            Mistake(place, f"{cls.noun} needs `{name}`; add it. {key.about}")
            for name, key in cls.keys.items()
            if key.default is REQUIRED and name not in entries
        ]

    @classmethod
    def read(cls, node: Node) -> Self:
        mistakes = Mistakes()
        entries = cls.sort_keys(pairs(node), mistakes)
        values = cls.read_values(entries, mistakes)
        mistakes.extend(cls.lacking(entries, node.place))
        mistakes.raise_any()
        model = cls(values, entries, node.place)
        mistakes.extend(model.check())
        mistakes.raise_any()
        return model

    @classmethod
    def schema(cls, whole: bool = True) -> Schema:
        """`whole` is false for a mapping that other parts may complete."""
        return {
            "type": "object",
            "properties": {
                spelling: {**key.field.schema, "description": key.about}
                for name, key in cls.keys.items()
                for spelling in (name, *key.also)
            },
            "required": [
                name for name, key in cls.keys.items() if whole and key.default is REQUIRED
            ],
            "additionalProperties": False,
        }


def nested(model: type[M]) -> Field[M]:
    return Field(model.read, model.schema(), items)

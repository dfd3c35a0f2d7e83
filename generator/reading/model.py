"""Models: classes whose attributes are the keys of a YAML mapping.

One declaration both validates a sheet and gives the JSON Schema.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, overload

from generator.core.errors import Mistake, Mistakes, Place
from generator.core.words import closest, fold, quote, suggest
from generator.reading.fields import Field, Schema, items, pairs
from generator.reading.nodes import Extended, Items, Node, Pairs, Scalar, is_blank

if TYPE_CHECKING:
    from typing_extensions import Self

T = TypeVar("T")
M = TypeVar("M", bound="Model")
REQUIRED: Any = object()  # the default of a key that has none

Entry = tuple[Scalar, Node]  # a key and its value, as typed
Entries = dict[str, Entry]  # by our name for each key


class Key(Generic[T]):
    """One key of a model. On an instance it reads as the key's value.

    `about` describes it in the schema and in messages, and `also` has its other usual names.
    """

    def __init__(
        self, field: Field[T], about: str, default: T = REQUIRED, also: Iterable[str] = ()
    ) -> None:
        self.field = field
        self.about = about
        self.default = default
        self.also = tuple(also)

    def __set_name__(self, owner: type, attribute: str) -> None:
        """The attributes `goal_test` and `from_` are the keys `goal-test` and `from`."""
        self.attribute = attribute
        self.name = attribute.rstrip("_").replace("_", "-")

    @overload
    def __get__(self, instance: None, owner: type) -> Key[T]: ...
    @overload
    def __get__(self, instance: object, owner: type) -> T: ...
    def __get__(self, instance: object, owner: type) -> Any:
        """A value that was typed is an attribute of the instance, which Python finds first."""
        return self if instance is None else self.default


def optional(field: Field[T], about: str, also: Iterable[str] = ()) -> Key[T | None]:
    """A key that reads as None if it is left out."""
    return Key(field, about, None, also)


class Model:
    """A mapping that has been read. `typed` has the values of the keys that the sheet gave."""

    noun: ClassVar[str]  # completes "... is not a key of"
    keys: ClassVar[dict[str, Key[Any]]]
    _names: ClassVar[dict[str, str]]  # of the keys, by each folded spelling
    # The remedy for each key that people expect here, and that is no misspelling of one of ours.
    advice: ClassVar[Mapping[str, str]] = {}
    # The values that a part above gave to keys which this one gives anew.
    replaced: Mapping[str, Any] = {}

    def __init_subclass__(cls) -> None:
        """Gather the keys, inherited ones first."""
        cls.keys = {}
        for base in reversed(cls.__mro__):
            cls.keys.update({key.name: key for key in vars(base).values() if isinstance(key, Key)})
        cls._names = {fold(spelling): key.name for spelling, key in cls._spellings().items()}

    def __init__(
        self, values: Mapping[str, Any], entries: Entries | None = None, place: Place | None = None
    ) -> None:
        self.typed = dict(values)
        self.entries = entries or {}
        self.place = place or Place()
        for name, value in values.items():
            setattr(self, self.keys[name].attribute, value)

    def replace(self, changes: Mapping[str, Any]) -> Self:
        """A copy with other values for some keys. It is not checked again."""
        return type(self)({**self.typed, **changes}, self.entries, self.place)

    def without(self, name: str) -> Self:
        """A copy in which one key was never typed."""
        values = {key: value for key, value in self.typed.items() if key != name}
        entries = {key: entry for key, entry in self.entries.items() if key != name}
        return type(self)(values, entries, self.place)

    def setting(self, name: str) -> Any:
        """A key's value, whether typed or by default."""
        return getattr(self, self.keys[name].attribute)

    def spelling(self, name: str) -> str:
        """A key as the sheet has it."""
        if name not in self.entries:
            return name
        key, _ = self.entries[name]
        return key.text

    def check(self) -> Iterator[Mistake]:
        """Mistakes that involve several keys."""
        return iter(())

    def at(self, name: str, inner: int | str | None = None) -> Place:
        """Where a key's value is, or one item or key inside it."""
        if name not in self.entries:
            return self.place
        key, node = self.entries[name]
        if isinstance(inner, str) and (found := _place_of_key(node, inner)):
            return found
        if isinstance(node, Extended):
            return node.own[-1][0].place
        if isinstance(node, Pairs) and isinstance(inner, str):
            return key.place
        if isinstance(node, Items) and isinstance(inner, int):
            one_item_each = len(node.items) == len(self.setting(name))  # unlike `[1..9]`
            if one_item_each:
                return node.items[inner].place
        if node.place.line == key.place.line:
            return node.place
        return key.place

    def wrong(self, name: str, message: str, inner: int | str | None = None) -> Mistake:
        """A mistake at the place that `at` gives."""
        return Mistake(self.at(name, inner), message)

    @classmethod
    def sort_keys(cls, node: Pairs, mistakes: Mistakes) -> Entries:
        """A mapping's entries under our own spelling of their keys."""
        entries: Entries = {}
        for key, value in node.entries(lambda text: cls._names.get(fold(text), text)):
            name = cls._names.get(fold(key.text))
            if name is None:
                mistakes.add(key.place, cls._not_a_key(key, value))
            elif name in entries:
                first, _ = entries[name]
                fault = f"`{name}` appears twice (first on line {first.place.line})"
                mistakes.add(key.place, f"{fault}; remove one")
            else:
                entries[name] = key, value
        return entries

    @classmethod
    def _spellings(cls) -> dict[str, Key[Any]]:
        """Each key under its name and under its other usual names."""
        return {spelling: key for key in cls.keys.values() for spelling in (key.name, *key.also)}

    @classmethod
    def _not_a_key(cls, key: Scalar, value: Node) -> str:
        """One with no value that is like none of ours is likely text that YAML cut at a comma."""
        remedy = suggest(key.text, cls.keys)
        if is_blank(value) and not closest(key.text, cls.keys):
            remedy = "if it continues the text before it, put quotes around that text"
        advice = {fold(name): words for name, words in cls.advice.items()}
        remedy = advice.get(fold(key.text), remedy)
        return f"{quote(key.text)} is not a key of {cls.noun}; {remedy}"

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
        """A mistake for each required key that is not there."""
        return [
            Mistake(place, f"{cls.noun} needs `{name}`; add it. {cls.keys[name].about}")
            for name in cls.absent(entries)
        ]

    @classmethod
    def absent(cls, entries: Entries) -> list[str]:
        """The required keys that are not there."""
        return [key.name for key in cls._required() if key.name not in entries]

    @classmethod
    def names_among(cls, typed: Iterable[str]) -> set[str]:
        """Our names for those of these spellings that are keys."""
        return {cls._names[folded] for folded in map(fold, typed) if folded in cls._names}

    @classmethod
    def _required(cls) -> list[Key[Any]]:
        return [key for key in cls.keys.values() if key.default is REQUIRED]

    @classmethod
    def read(cls, node: Node) -> Self:
        """Read every key, and if all are sound, `check` them together."""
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
        properties = {
            spelling: {**key.field.schema, "description": key.about}
            for spelling, key in cls._spellings().items()
        }
        required = cls._required() if whole else []
        return {
            "type": "object",
            "properties": properties,
            "required": [key.name for key in required],
            "additionalProperties": False,
        }


def _place_of_key(node: Node, text: str) -> Place | None:
    """Where a mapping has a key. What was added last is looked at first."""
    if isinstance(node, Extended):
        places = (_place_of_key(value, text) for _, value in reversed(node.own))
        return next(filter(None, places), None)
    entries = node.entries() if isinstance(node, Pairs) else []
    return next((key.place for key, _ in entries if key.text == text), None)


def nested(model: type[M]) -> Field[M]:
    """A model as the value of another model's key."""
    return Field(model.read, model.schema(), items)

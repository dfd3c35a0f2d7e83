"""`NamedTuple`, in a fifth of the time that `typing` takes to make one.

For each class, `typing` compiles every field's annotation, which nothing here reads, and then a
constructor. A build defines some 200 such classes. Type checkers are shown the original.
"""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Iterable
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, Any

__all__ = ["NamedTuple"]


class _Record(tuple[Any, ...]):
    """The methods that all named tuples have."""

    __slots__ = ()
    _fields: tuple[str, ...]

    @classmethod
    def _make(cls, values: Iterable[Any]) -> _Record:
        return tuple.__new__(cls, values)

    def _replace(self, /, **changes: Any) -> _Record:
        changed = self._make(map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"{type(self).__name__} has no fields {list(changes)}")
        return changed

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)


@cache
def _pattern(size: int) -> Any:
    """A standard named tuple, whose constructor and getters serve all others of its size."""
    return namedtuple("Pattern", [f"field{position}" for position in range(size)])


def _constructor(name: str, fields: tuple[str, ...], defaults: tuple[Any, ...]) -> FunctionType:
    """The pattern's, with other names for its parameters."""
    original = _pattern(len(fields)).__new__
    code = original.__code__.replace(co_varnames=("_cls", *fields))
    constructor = FunctionType(code, original.__globals__, "__new__", defaults)
    constructor.__qualname__ = f"{name}.__new__"
    return constructor


class _NamedTupleMaker(type):
    """Turns a class statement into a `_Record` with the same fields, defaults and methods."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
        if not bases:  # `NamedTuple` itself
            return super().__new__(cls, name, bases, body)
        made: Any = type(name, (_Record,), {**body, "__slots__": ()})
        fields = tuple(made.__annotations__)
        defaults = {field: body[field] for field in fields if field in body}
        if any(field in body for field in fields[: len(fields) - len(defaults)]):
            raise TypeError(f"the fields of {name} that have defaults must come last")
        made._fields = fields
        made.__match_args__ = fields  # type: ignore[misc]
        made._field_defaults = defaults
        made.__new__ = staticmethod(_constructor(name, fields, tuple(defaults.values())))
        pattern = _pattern(len(fields))
        for field, stand_in in zip(fields, pattern._fields, strict=True):
            setattr(made, field, getattr(pattern, stand_in))
        return made


if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class NamedTuple(metaclass=_NamedTupleMaker):
        """The base of a class whose annotated names are the fields of a tuple."""

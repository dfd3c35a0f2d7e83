"""`NamedTuple`, in half the time that `typing` takes to make one.

`typing` compiles and checks the annotation of every field, which nothing here reads. A build
defines some 200 such classes. Type checkers are shown the original.
"""

from collections import namedtuple
from typing import TYPE_CHECKING, Any

__all__ = ["NamedTuple"]


class _NamedTupleMaker(type):
    """Turns a class statement into a `namedtuple` with the same fields, defaults and methods."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> Any:
        declared = super().__new__(cls, name, (), body)
        if not bases:  # `NamedTuple` itself
            return declared
        fields = list(declared.__annotations__)
        defaults = [body[field] for field in fields if field in body]
        if any(field in body for field in fields[: len(fields) - len(defaults)]):
            raise TypeError(f"the fields of {name} that have defaults must come last")
        made = namedtuple(name, fields, defaults=defaults)  # type: ignore[misc]
        for key, value in body.items():
            if key not in fields:
                setattr(made, key, value)
        return made


if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class NamedTuple(metaclass=_NamedTupleMaker):
        """The base of a class whose annotated names are the fields of a tuple."""

"""A topic: kinds of instance that share their methods and their asks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, TypeVar

from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase, Case
from generator.contract.instance import Instance
from generator.contract.method import Method
from generator.core.records import NamedTuple

T = TypeVar("T", AnyAsk, type[Instance])


class Later(NamedTuple):
    """Stands for a kind or an ask that is imported only when a sheet uses it.

    `path` leads from the topic's package to the class, as in `kinds.nim.Nim`.
    """

    name: str
    path: str


class _ByName(Mapping[str, T]):
    """A topic's kinds, or its asks. Listing their names imports none."""

    def __init__(self, members: Iterable[T | Later], load: Callable[[Later], T]) -> None:
        self._members: dict[str, T | Later] = {member.name: member for member in members}
        self._load: Callable[[Later], T] = load

    def __getitem__(self, name: str) -> T:
        member = self._members[name]
        if isinstance(member, Later):
            member = self._members[name] = self._load(member)
        return member

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)


class Topic:
    """The kinds are separate arguments, since only then does mypy refuse an unfinished one.

    `package` is the topic's own `__name__`, which it must give if it has any `Later`.
    """

    def __init__(
        self,
        name: str,
        *kinds: type[Instance] | Later,
        asks: Sequence[AnyAsk | Later],
        method: type[Method] = Method,
        case: type[AnyCase] = Case,
        package: str = "",
    ) -> None:
        self.name = name
        self.package = package
        self.kinds: Mapping[str, type[Instance]] = _ByName(kinds, self._class_of)
        self.asks: Mapping[str, AnyAsk] = _ByName(asks, lambda ask: self._class_of(ask)())
        self.method = method
        self.case = case

    def _class_of(self, later: Later) -> Any:
        module, _, name = later.path.rpartition(".")
        return getattr(import_module(f"{self.package}.{module}"), name)

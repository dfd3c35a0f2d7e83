"""What every kind of instance supplies."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from generator.core.errors import Mistake
from generator.core.records import NamedTuple
from generator.document.blocks import Block
from generator.reading.attachments import File
from generator.reading.fields import NAME
from generator.reading.model import Key, Model

if TYPE_CHECKING:
    from typing_extensions import Self

    from generator.core.dice import Dice


class OtherReading(NamedTuple):
    """How another course would read an instance: as if it had these `changes` to its keys.

    The `doubt` is reported if an answer depends on it, and names the key that settles it.
    """

    changes: Mapping[str, Any]
    doubt: Mistake


class Instance(Model, ABC):
    """A `given` mapping. A subclass is a kind: it sets `name` and declares its keys."""

    name: ClassVar[str]
    # Of its topic's asks, those that can be put to it, unless that is all of them.
    only_asks: ClassVar[tuple[str, ...]] = ()
    # Whether it takes `hide-given: arcs`, and so has `numbers_for`.
    can_hide_arcs: ClassVar[bool] = False
    # JSON Schemas that its keys refer to by name.
    definitions: ClassVar[Mapping[str, Any]] = {}

    advice: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("of", "ask", "solve"), "put it beside `given`, not under it"
    )

    kind = Key(NAME, "The kind of instance.")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.noun = f"`kind: {getattr(cls, 'name', '')}`"

    @abstractmethod
    def describe(self) -> Iterator[Block]:
        """The instance as a reader needs it. Worksheets print this too.

        Each fact is a paragraph of its own, since a part repeats only those that it changes.
        """

    def describe_without(self, answers: Mapping[Hashable, str]) -> list[Block] | None:
        """Another description, if the usual one gives away what an ask of the problem `withholds`.

        `answers` has each such thing with the label of the part that asks for it. The label is
        empty if that is the part in which this description is printed.
        """
        return None

    def describe_after(self, above: Instance) -> list[Block] | None:
        """Only what it adds to an instance that the page has described, if it merely adds."""
        return None

    def additions_to(self, above: Instance) -> str:
        """A sentence on what it adds, for an instance that the page describes again in full."""
        return ""

    def numbers_for(self, ask: str) -> list[Block]:
        """What this ask needs of an instance whose arcs are hidden, with no figure."""
        return []

    def numbers_after(self, above: Instance) -> list[Block] | None:
        """What `numbers_for` has beyond that of another instance, if it has all of that."""
        return None

    def worked_out_for(self, ask: str) -> list[list[Block]]:
        """What follows from the description and goes into this ask's working, piece by piece.

        A key prints each piece once in a problem, and a worksheet prints none.
        """
        return []

    @classmethod
    def descriptions(cls, instances: Sequence[Self]) -> list[list[Block]]:
        """That of each instance of this kind in one problem.

        A problem prints equal figures once, and equal `shared` tables. A kind overrides this
        to have its instances share more.
        """
        return [list(instance.describe()) for instance in instances]

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        """Keys that courses set differently, with their choices. `match` tries them."""
        return {}

    def other_readings(self) -> Iterator[OtherReading]:
        """Those that the sheet leaves open."""
        return iter(())

    def files(self) -> tuple[bytes, ...]:
        """What is in the files that it names. Two that are typed alike may differ in these."""
        return tuple(value.data for value in self.typed.values() if isinstance(value, File))

    def takes(self, ask: str) -> bool:
        return not self.only_asks or ask in self.only_asks

    def placeholders(self) -> dict[str, str]:
        """What `{start}` and the like stand for in a question's text."""
        return {}

    def placeholders_without(self, answers: Mapping[Hashable, str]) -> dict[str, str]:
        """With other words for the `answers`, which are as `describe_without` has them."""
        return self.placeholders()


class Varying(Instance):
    """A kind of which variants can be made."""

    # Whether parts that only complete an instance share one draw of what is typed above them.
    varies_in_common = False

    @property
    @abstractmethod
    def varies(self) -> tuple[str, ...]:
        """The keys that variants give new values."""

    @abstractmethod
    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """New values for those keys, as plain data.

        `settled` has the values that a part above has drawn already. With `thorough`, small
        changes will not give new answers, so the kind changes all that it can.
        """

    @abstractmethod
    def identity(self) -> Hashable:
        """Equal for two instances that pose the same question."""

    def contents(self, key: str) -> Mapping[Hashable, Any]:
        """The entries of a key that takes `add`, each with a number or a set, such as its cost.

        In a fair variant, what a part adds is new, or more or less, just where the original's is.
        """
        return {}

    def why_fixed(self) -> str:
        """Why this instance can have no variants, if it cannot, as `fault; remedy`.

        Under a method with a `VaryingSetting`, it stays as it is and only that changes.
        """
        return ""

    def quoted_in(self, text: str) -> str | None:
        """The placeholder, if any, whose value a text spells out although variants change it."""
        return None

    def moved_name_in(self, text: str) -> str | None:
        """A name in a text, if any, that variants exchange and no placeholder stands for."""
        return None

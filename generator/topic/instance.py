"""What every kind supplies."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from generator.document.blocks import Block
from generator.reading.fields import NAME
from generator.reading.model import Key, Model

if TYPE_CHECKING:
    from generator.core.dice import Dice


class Instance(Model):
    """A `given` mapping."""

    name: ClassVar[str]
    family: ClassVar[str]
    spellings: ClassVar[tuple[str, ...]] = ()
    varies: ClassVar[tuple[str, ...]] = ()  # the keys that `vary` gives new values
    conventions: ClassVar[
        Mapping[str, Sequence[Any]]
    ] = {}  # keys that courses set differently, with their choices
    definitions: ClassVar[Mapping[str, Any]] = {}  # JSON Schemas that its keys refer to by name

    kind = Key(NAME, "The kind of instance.")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.noun = f"`kind: {getattr(cls, 'name', '')}`"

    def describe(self) -> Iterator[Block]:
        """The instance as a reader needs it. A worksheet prints this too, so it gives nothing away."""
        raise NotImplementedError

    def placeholders(self) -> dict[str, str]:
        """What `{start}` and the like stand for in a question's text."""
        return {}

    def quoted_in(self, text: str) -> str | None:
        """The key, if any, whose value a text gives away although variants change it."""
        return None

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """New values for the keys in `varies`, as YAML data. `settled` has those that a part above has chosen.

        With `thorough`, small changes will not give new answers, so the kind changes all that it can.
        """
        raise NotImplementedError

    def identity(self) -> Hashable:
        """Equal for two instances of a varying kind that pose the same question."""
        raise NotImplementedError

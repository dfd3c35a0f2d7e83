"""Reading a part's `ask`, in the words of its topic."""

from __future__ import annotations

from functools import cache

from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.topic import Topic
from generator.core.errors import (
    LimitError,
    Mistake,
    Mistakes,
    PastLimit,
    Place,
    mistake,
    mistakes_in,
)
from generator.core.words import listing, quote
from generator.reading.fields import Field, choice, list_of
from generator.reading.nodes import Node
from generator.topics import all_topics


@cache
def ask_name(*topics: Topic) -> Field[str]:
    """The name of an ask of any of these topics."""
    asks = [ask for topic in topics for ask in topic.asks.values()]
    spellings = {other: ask.name for ask in asks for other in ask.spellings}
    return choice(*dict.fromkeys(ask.name for ask in asks), also=spellings, what="something to ask")


def read_asks(node: Node, topic: Topic | None, mistakes: Mistakes) -> list[tuple[AnyAsk, Place]]:
    """Each ask with its place. With no topic, the names are only checked against all topics."""
    with mistakes.catching():
        if topic is None:
            list_of(ask_name(*all_topics()), distinct=True).read(node)
            return []
        own = ask_name(topic)
        field = Field(lambda item: _own_name(item, own, topic), own.schema, own.split)
        names = list_of(field, distinct=True).read(node)
        places = (item.place for item in own.split(node))
        return [(topic.asks[name], place) for name, place in zip(names, places, strict=True)]
    return []


def _own_name(node: Node, own: Field[str], topic: Topic) -> str:
    """Another topic's ask gets a message of its own."""
    if mistakes_in(lambda: own.read(node)):
        of_any_topic = ask_name(*all_topics())
        if not mistakes_in(lambda: of_any_topic.read(node)):
            fault = f"`{of_any_topic.read(node)}` cannot be asked of {topic.name}"
            raise mistake(node.place, f"{fault}; ask for {listing(map(quote, topic.asks), 'or')}")
    return own.read(node)


def narrowed_asks(asks: list[AnyAsk], case: AnyCase, of: Node) -> list[AnyAsk] | None:
    """As `of` narrows them. None if it means nothing to any."""
    from generator.contract.pointing import pointed_at  # few sheets need it

    try:
        pointed = [pointed_at(ask, case, of) for ask in asks]
    except LimitError as error:
        raise PastLimit([Mistake(of.place, f"this part is too large: {error}")]) from None
    if not any(pointed):
        return None
    return [narrow or ask for narrow, ask in zip(pointed, asks, strict=True)]

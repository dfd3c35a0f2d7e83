"""Reading a part's `ask`, in the words of its topic."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from generator.contract.ask import AnyAsk
from generator.contract.case import AnyCase
from generator.contract.topic import Topic
from generator.core.errors import (
    Mistakes,
    Place,
    mistake,
    mistakes_in,
)
from generator.core.words import closest, listing, quote
from generator.reading.fields import Field, choice, list_of
from generator.reading.nodes import Node, Scalar
from generator.topics import all_topics

_SOMETHING = "something to ask"


@cache
def ask_name(*topics: Topic) -> Field[str]:
    """The name of an ask of any of these topics."""
    asks = [ask for topic in topics for ask in topic.asks.values()]
    spellings = {other: ask.name for ask in asks for other in ask.spellings}
    return choice(*dict.fromkeys(ask.name for ask in asks), also=spellings, what=_SOMETHING)


def read_asks(
    node: Node, topic: Topic | None, case: AnyCase | None, mistakes: Mistakes
) -> list[tuple[AnyAsk, Place]]:
    """Each ask with its place. With no topic, the names are only checked against all topics."""
    with mistakes.catching():
        if topic is None:
            list_of(ask_name(*all_topics()), distinct=True).read(node)
            return []
        own = ask_name(topic)
        offered = (case and case.problem.only_asks) or tuple(topic.asks)
        field = Field(lambda item: _own_name(item, topic, offered), own.schema, own.split)
        names = list_of(field, distinct=True).read(node)
        places = (item.place for item in own.split(node))
        asks = (topic.ask_for(name, case) for name in names)
        return list(zip(asks, places, strict=True))
    return []


def _own_name(node: Node, topic: Topic, offered: Sequence[str]) -> str:
    """Another topic's ask gets a message of its own. A message names only those `offered`."""
    own = ask_name(topic)
    if mistakes_in(lambda: own.read(node)):
        if isinstance(node, Scalar) and (remedy := topic.advice.get(node.text)):
            raise mistake(node.place, f"{quote(node.text)} is not {_SOMETHING}; {remedy}")
        of_any_topic = ask_name(*all_topics())
        if not mistakes_in(lambda: of_any_topic.read(node)):
            fault = f"`{of_any_topic.read(node)}` cannot be asked of {topic.name}"
            raise mistake(node.place, f"{fault}; ask for {listing(map(quote, offered), 'or')}")
        if isinstance(node, Scalar) and not closest(node.text, topic.asks):
            return choice(*offered, what=_SOMETHING).read(node)
    return own.read(node)


def unfit(ask: AnyAsk, case: AnyCase, has_text: bool) -> str:
    """Why an ask cannot be put to a case, to follow its name. Empty if it can."""
    if not case.problem.takes(ask.name):
        remedy = f"ask for {listing(map(quote, case.problem.only_asks), 'or')}"
        return f"cannot be asked of {case.problem.noun}; {remedy}"
    if ask.needs_text and not has_text:
        return f"needs {ask.needs_text}; add `text`"
    need = ask.needs(case)
    return need and f"needs {need}"

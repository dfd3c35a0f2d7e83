"""The JSON Schema of a sheet, made from the models that validate it."""

from collections.abc import Callable, Collection, Iterable

from generator.reading.fields import Schema, list_of
from generator.reading.model import Model
from generator.spec.additions import ADD, extensible
from generator.spec.asks import ask_name
from generator.spec.keys import OWN_KEYS, PartKeys, SheetKeys
from generator.topics import all_kinds, all_topics


def _any_of(
    models: Iterable[type[Model]],
    keys_of: Callable[[type[Model]], Collection[str]] = lambda model: model.keys,
) -> Schema:
    """A mapping whose model may be named in a part above, so that any of their keys can appear."""
    choices: dict[str, list[Schema]] = {}
    for model in models:
        for name, schema in model.schema()["properties"].items():
            is_wanted = model.names_among([name]) <= {*keys_of(model)}
            if is_wanted and schema not in choices.setdefault(name, []):
                choices[name].append(schema)
    properties = {
        name: found[0] if len(found) == 1 else {"anyOf": found} for name, found in choices.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _given() -> Schema:
    """Where `kind` is named, only that kind's keys may appear."""
    kinds = all_kinds()
    given = _any_of(kinds.values())
    given["properties"]["kind"] = {"enum": list(kinds), "description": "The kind of instance."}
    added = _any_of(kinds.values(), extensible)
    given["properties"][ADD] = {**added, "description": "More entries for keys that are inherited."}
    given["allOf"] = [
        {
            "if": {"properties": {"kind": {"const": name}}, "required": ["kind"]},
            "then": kind.schema(whole=False),
        }
        for name, kind in kinds.items()
    ]
    return given


def _part() -> Schema:
    part = PartKeys.schema()
    asks = list_of(ask_name(*all_topics())).schema
    asks["anyOf"].append({"const": []})  # none, though `each` has some
    part["properties"]["ask"] = {**asks, **part["properties"]["ask"]}
    return part


def _each() -> Schema:
    return {"$ref": "#/$defs/part", "propertyNames": {"not": {"enum": list(OWN_KEYS)}}}


def sheet_schema() -> Schema:
    """What `answersheet schema` prints."""
    definitions = {
        "part": _part(),
        "each": _each(),
        "given": _given(),
        "solve": _any_of(topic.method for topic in all_topics()),
    }
    for kind in all_kinds().values():
        definitions.update(kind.definitions)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "An answersheet sheet",
        **SheetKeys.schema(),
        "$defs": definitions,
    }

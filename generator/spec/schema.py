"""The JSON Schema of a sheet, made from the models that validate it."""

from collections.abc import Iterable

from generator.reading.fields import Schema
from generator.reading.model import Model
from generator.spec.keys import PartKeys, SheetKeys
from generator.topics import FAMILIES
from generator.topics.kinds import KINDS


def _any_of(models: Iterable[type[Model]]) -> Schema:
    """A mapping whose model may be named in a part above, so that any of their keys can appear."""
    choices: dict[str, list[Schema]] = {}
    for model in models:
        for name, schema in model.schema()["properties"].items():
            if schema not in choices.setdefault(name, []):
                choices[name].append(schema)
    properties = {
        name: found[0] if len(found) == 1 else {"anyOf": found} for name, found in choices.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def sheet_schema() -> Schema:
    given = _any_of(KINDS.values())
    given["properties"]["kind"] = {"enum": list(KINDS), "description": "The kind of instance."}
    given["allOf"] = [
        {
            "if": {"properties": {"kind": {"const": name}}, "required": ["kind"]},
            "then": kind.schema(whole=False),
        }
        for name, kind in KINDS.items()
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "An answersheet sheet",
        **SheetKeys.schema(),
        "$defs": {
            "part": PartKeys.schema(),
            "given": given,
            "solve": _any_of(family.method for family in FAMILIES.values()),
            **{
                name: schema for kind in KINDS.values() for name, schema in kind.definitions.items()
            },
        },
    }

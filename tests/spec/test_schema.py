import pytest
import yaml
from jsonschema import Draft202012Validator

from generator.spec.schema import sheet_schema
from tests.helpers import SHIPPED

VALIDATOR = Draft202012Validator(sheet_schema())


def test_the_schema_is_one():
    assert Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(sheet_schema())


@pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
def test_shipped_sheets_fit(sheet):
    assert [
        error.message for error in VALIDATOR.iter_errors(yaml.safe_load(sheet.read_bytes()))
    ] == []


def test_each_add_and_of_fit():
    below = [{"given": {"add": {"edges": ["A -- B"], "kb": "P"}}, "of": []}, {"ask": []}]
    part = {"each": {"ask": "values", "of": "A", "each": {"points": 1}}, "parts": below}
    assert VALIDATOR.is_valid({"problems": [part]})


@pytest.mark.parametrize(
    "part",
    [
        {"aks": "tree"},
        {"ask": "tre"},
        {"given": {"kind": "nim", "n": 4}},
        {"solve": {"ties": "any"}},
        {"parts": [{"given": {"piles": "x"}}]},
        {"each": {"id": "a"}},
        {"each": {"ask": "tre"}},
        {"given": {"add": {"start": "S"}}},
        {"given": {"kind": "logic", "add": {"kb": "P"}}},
    ],
)
def test_mistakes_do_not(part):
    assert not VALIDATOR.is_valid({"problems": [part]})

"""The types of answers. Each reads the usual ways of writing one, and compares two.

Every build imports these modules and the topics' `answers`, though few read an answer. So their
patterns are plain strings, which `re` compiles on first use.
"""

from generator.contract.forms.base import Form, Plain, one_of
from generator.contract.forms.lists import AnyOrder, ByPlace, InOrder, groups, read_list, read_names
from generator.contract.forms.nothing import OrNone
from generator.contract.forms.numbers import NUMBER, NUMBERS, Count, Numeral, OneNumber, numeral
from generator.contract.forms.tables import ByKey
from generator.contract.forms.trees import Tree, children_of
from generator.contract.forms.yes_or_no import YesOrNo

__all__ = [
    "NUMBER",
    "NUMBERS",
    "AnyOrder",
    "ByKey",
    "ByPlace",
    "Count",
    "Form",
    "InOrder",
    "Numeral",
    "OneNumber",
    "OrNone",
    "Plain",
    "Tree",
    "YesOrNo",
    "children_of",
    "groups",
    "numeral",
    "one_of",
    "read_list",
    "read_names",
]

"""The types of answers. Each reads the usual ways of writing one, and compares two.

Every build imports these modules and the topics' `answers`, though few read an answer. So their
patterns are plain strings, which `re` compiles on first use.
"""

from generator.topic.forms.base import Form, Plain, one_of
from generator.topic.forms.lists import AnyOrder, ByPlace, InOrder, groups, read_list, read_names
from generator.topic.forms.nothing import OrNone
from generator.topic.forms.numbers import NUMBER, NUMBERS, Count, Numeral, OneNumber, numeral
from generator.topic.forms.tables import ByKey
from generator.topic.forms.trees import Tree, children_of
from generator.topic.forms.yes_or_no import YesOrNo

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

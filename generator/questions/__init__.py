"""The families of question. Each turns traces into answers: a JSON value, and blocks for the page."""

from generator.questions import constraints, games, search
from generator.questions.base import Family

FAMILIES: dict[str, Family] = {family.name: family for family in (search.FAMILY, constraints.FAMILY, games.FAMILY)}

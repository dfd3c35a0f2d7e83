"""The families of question. Each turns traces into answers: a JSON value, and blocks for the page."""

from generator.topic.base import Family
from generator.topics import constraints, games, search

FAMILIES: dict[str, Family] = {
    family.name: family for family in (search.FAMILY, constraints.FAMILY, games.FAMILY)
}

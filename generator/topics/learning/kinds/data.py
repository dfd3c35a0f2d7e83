"""The kind `data`: a table of examples."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.instance import Varying
from generator.core.errors import Mistake
from generator.topics.learning.dataset import Dataset


class DataTable(Varying):
    name = "data"

    def dataset(self, has_target_by_default: bool = True) -> Dataset:
        """Unless the sheet says otherwise, the last column is the class or an attribute."""
        raise NotImplementedError

    def lacks_of_numbers(self, data: Dataset, needed_by: str) -> Iterator[Mistake]:
        """A located mistake for text among the attributes, in the table, `test` or the query."""
        raise NotImplementedError

    def undeclared_id(self, data: Dataset) -> Iterator[Mistake]:
        """For a first column that seems only to name the rows, and would be learned from."""
        raise NotImplementedError

"""A sentence of working that several parts of a problem may want."""

from generator.document.prose import Text
from generator.topic.working import Once


class Rule(Once[Text]):
    """A general formula, such as that of an update. A problem states it once."""

    def __init__(self, sentence: Text) -> None:
        super().__init__(sentence, sentence)

"""A sentence of working that several parts of a problem may want."""

from generator.contract.working import Once
from generator.document.prose import Text


class GeneralRule(Once[Text]):
    """A general formula, such as that of an update. A problem states it once."""

    def __init__(self, sentence: Text) -> None:
        super().__init__(sentence, sentence)

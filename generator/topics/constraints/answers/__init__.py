"""Reading answers that are made of variables and their values."""

from generator.topics.constraints.answers.phrases import Binding
from generator.topics.constraints.answers.reader import (
    Assignment,
    Domains,
    Reader,
    Revision,
)

__all__ = ["Assignment", "Binding", "Domains", "Reader", "Revision"]

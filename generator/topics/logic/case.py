"""A knowledge base under one method."""

from __future__ import annotations

from generator.topic.case import Case
from generator.topics.logic.kinds.logic import Logic
from generator.topics.logic.method import LogicMethod


class LogicCase(Case[Logic, LogicMethod]):
    """Each ask states the conventions that bear on it."""

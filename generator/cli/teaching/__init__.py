"""The commands variants, check and match."""

from generator.cli.teaching.checking import check
from generator.cli.teaching.matching import match
from generator.cli.teaching.varying import variants

__all__ = ["check", "match", "variants"]

"""Keeping compiled templates between runs, since compiling takes longer than filling them.

They are in Jinja's own folder among the temporary files, which only this user can open. So they
need neither a home nor an installation that can be written to. Nothing depends on their being kept.
"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from pickle import UnpicklingError

import jinja2
from jinja2.bccache import Bucket

from generator.core.version import VERSION

# What a template compiles to also depends on Jinja, and on the settings that we give it.
_SETTINGS = Path(__file__).with_name("templates.py").read_text(encoding="utf-8")
_COMPILER = f"{jinja2.__version__} {VERSION} {_SETTINGS}"


class _TemplateCache(jinja2.FileSystemBytecodeCache):
    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(_COMPILER + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, UnpicklingError):  # the file was cut short
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # the disk is full, or the folder has been cleared away
            super().dump_bytecode(bucket)


def template_cache() -> jinja2.BytecodeCache | None:
    """None if there is no folder for it, or if another user could write there."""
    try:
        return _TemplateCache(pattern="answersheet-%s.cache")
    except (OSError, RuntimeError):
        return None

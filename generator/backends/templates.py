"""Filling the Jinja templates, ours or the user's, and reporting what goes wrong in them."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from traceback import extract_tb

import jinja2

from generator.backends.template_cache import template_cache
from generator.core.errors import BuildError
from generator.core.resources import TEMPLATES

Escape = Callable[[object], str]  # gives what a template prints for a value


class Templates:
    """The templates in `overrides`, if there is such a folder, and ours for all that it lacks."""

    def __init__(self, overrides: Path | None, escape: Escape) -> None:
        self._folder = overrides or TEMPLATES
        if overrides:
            self._environment = _environment([overrides, TEMPLATES], escape)
        else:
            self._environment = _own_environment(escape, _last_change())

    def fill(self, name: str, **values: object) -> str:
        """Raises BuildError for any fault, since a template can raise anything that Python can."""
        try:
            return self._environment.get_template(name).render(values)
        except jinja2.TemplateSyntaxError as error:
            where = f"{error.filename}:{error.lineno}"
            raise BuildError(f"{where}: the template is not valid: {error.message}") from None
        except Exception as error:
            where = _template_line(error) or str(self._folder)
            raise BuildError(f"{where}: the template failed: {_cause(error)}") from None


def _environment(folders: list[Path], escape: Escape) -> jinja2.Environment:
    """Its delimiters have no braces, and it escapes every value."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders),
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
        # Jinja would escape a constant as it compiles, unless this takes the context.
        finalize=jinja2.pass_context(lambda context, value: escape(value)),
        bytecode_cache=template_cache(),
        optimized=False,  # folding constants takes longer than it saves
    )


def _last_change() -> int:
    """To our own templates, which `watch` follows too."""
    with os.scandir(TEMPLATES) as entries:
        return max(entry.stat().st_mtime_ns for entry in entries)


@cache
def _own_environment(escape: Escape, last_change: int) -> jinja2.Environment:
    """Only this one is kept: Jinja's cache would not notice an override that appears later."""
    environment = _environment([TEMPLATES], escape)
    environment.auto_reload = False  # or each `include` would look at its file's date
    return environment


def _template_line(error: Exception) -> str:
    """The file and line of the innermost template in a traceback, or "" if it has none."""
    for frame in reversed(extract_tb(error.__traceback__)):
        if not frame.filename.endswith(".py"):
            return f"{frame.filename}:{frame.lineno}"
    return ""


def _cause(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template {error}"
    if isinstance(error, UnicodeDecodeError):
        return "a template is in another encoding; save it as UTF-8"
    return str(error)

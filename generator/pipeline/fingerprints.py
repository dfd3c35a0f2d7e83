"""A fingerprint is a hash of all that a build depends on. While it is the same, so is the PDF."""

import os
from collections.abc import Callable

from generator.core.hashes import digest, hash_files
from generator.pipeline.build import BuildOptions
from generator.pipeline.templates import files_below, template_folders


def fingerprinter(options: BuildOptions) -> Callable[[bytes], str]:
    """Gives a sheet's fingerprint from its file's contents. `outputs.completed` adds the rest.

    The templates are read now, once for all sheets.
    """
    folders = template_folders(options.templates)
    templates = b"".join(hash_files(folder, files_below(folder)) for folder in folders)
    settings = (options.limits, options.engine, options.figures, options.html)
    shared = templates + repr((settings, os.environ.get("TEXINPUTS"))).encode()
    return lambda data: digest(shared + data)

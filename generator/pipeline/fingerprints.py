"""A fingerprint is a hash of all that a build depends on. While it is the same, so is the PDF."""

import hashlib
import os

from generator.core.hashes import hash_files
from generator.pipeline.build import Options
from generator.pipeline.templates import files_below, template_folders


def fingerprint_of(data: bytes, options: Options) -> str:
    """For the sheet whose file holds `data`. `outputs.completed` adds its files and the program."""
    folders = template_folders(options.templates)
    templates = b"".join(hash_files(folder, files_below(folder)) for folder in folders)
    settings = repr(
        (options.limits, options.engine, options.figures, os.environ.get("TEXINPUTS"))
    ).encode()
    return hashlib.sha256(templates + settings + data).hexdigest()

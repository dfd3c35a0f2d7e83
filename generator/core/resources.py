"""Where the templates and the example sheets are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries them inside the package; a checkout keeps them at its top level.
_BUNDLED = PACKAGE / "bundled"
_ROOT = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
EXAMPLES = _ROOT / "problems" / "examples"

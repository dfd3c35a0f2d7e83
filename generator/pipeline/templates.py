"""The folders of templates: which files in them count, and whether the user's override anything."""

import os
from pathlib import Path

from generator.core.errors import BuildError
from generator.core.resources import TEMPLATES
from generator.core.words import closest
from generator.pipeline.outputs import built_in

_NO_TEMPLATE_NEEDS = (".yaml", ".yml", ".swp")
_ENDINGS = {"latex": ".tex.j2", "typst": ".typ.j2"}
_ENGINE_NAMES = {"latex": "LaTeX", "typst": "Typst"}


def template_folders(users_folder: Path | None) -> list[Path]:
    """Ours, and the user's if there is one."""
    if users_folder is None:
        return [TEMPLATES]
    return [TEMPLATES, users_folder]


def files_below(top: Path) -> list[Path]:
    """All that a template might load: any file that is not hidden, a sheet, or built by us."""
    files = []
    visited = set()  # a link may lead back up
    for folder_name, subfolders, names in os.walk(top, followlinks=True):
        folder = Path(folder_name)
        if folder.resolve() in visited:
            subfolders.clear()
            continue
        visited.add(folder.resolve())
        built = built_in(folder)
        subfolders[:] = sorted(_without_hidden_or_built(subfolders, built))  # steers `os.walk`
        for name in _without_hidden_or_built(names, built):
            path = folder / name
            if path.is_file() and path.suffix not in _NO_TEMPLATE_NEEDS:
                files.append(path)
    return files


def files_by_name(folder: Path | None) -> dict[str, bytes]:
    """What the user's templates might load, by its path within their folder."""
    if folder is None:
        return {}
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_below(folder)}


def _without_hidden_or_built(names: list[str], built: set[str]) -> list[str]:
    return [name for name in names if not name.startswith(".") and name not in built]


def engines_served(folder: Path | None) -> list[str]:
    """The engines for which the user has templates. With no templates, either will do."""
    if folder is None:
        return list(_ENDINGS)
    return [engine for engine, ending in _ENDINGS.items() if any(folder.glob(f"*{ending}"))]


def check_templates(folder: Path | None, engine: str) -> None:
    """A misnamed override, or one for the other engine, would otherwise be ignored in silence."""
    if folder is None:
        return
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder; give --templates a folder of templates")
    ours = sorted(path.name for path in TEMPLATES.glob("*.j2"))
    remedy = f"the templates are {', '.join(ours)}"
    strays = _strays(folder, ours)
    if strays:
        meant = closest(strays[0].name, ours)
        if meant:
            remedy = f"did you mean {meant}?"
        raise BuildError(f"{strays[0]} overrides nothing; {remedy}")
    served = engines_served(folder)
    if not served:
        raise BuildError(f"{folder} holds no template; {remedy}")
    if engine not in ("auto", *served):
        fault = f"the templates in {folder} are for {_ENGINE_NAMES[served[0]]}"
        remedy = f"choose the engine {served[0]}, or add {_ENDINGS[engine]} templates"
        raise BuildError(f"{fault}, and {_ENGINE_NAMES[engine]} would ignore them; {remedy}")


def _strays(folder: Path, ours: list[str]) -> list[Path]:
    """The files that look like overrides but are none, and that no other template mentions."""
    all_text = b"".join(path.read_bytes() for path in files_below(folder) if path.suffix == ".j2")
    strays = []
    for path in sorted(folder.glob("*.j2")):
        is_hidden = path.name.startswith(".")
        if not is_hidden and path.name not in ours and path.name.encode() not in all_text:
            strays.append(path)
    for name in ours:
        without_j2 = folder / name.removesuffix(".j2")
        lacks_ending = without_j2.exists() and not (folder / name).exists()
        if lacks_ending and without_j2.stem.encode() not in all_text:
            strays.append(without_j2)
    return strays

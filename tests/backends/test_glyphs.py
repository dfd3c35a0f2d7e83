"""What a missing character's message tells its reader to install."""

import platform

import pytest

from generator.backends.glyphs import MissingGlyph


def pretend(monkeypatch: pytest.MonkeyPatch, system: str) -> None:
    """`system` is macOS's or Windows's name, or those of a distribution and its parents."""

    def release() -> dict[str, str]:
        if system[0].isupper():
            raise FileNotFoundError
        name, _, parents = system.partition(" ")
        return {"ID": name, "ID_LIKE": parents}

    monkeypatch.setattr(platform, "freedesktop_os_release", release)
    monkeypatch.setattr(platform, "system", lambda: system)


@pytest.mark.parametrize(
    ("system", "character", "expected"),
    [
        ("linuxmint ubuntu", "क", "Noto Sans Devanagari (sudo apt install fonts-noto-core)"),
        ("debian", "한", "for Korean install the font Noto Sans CJK SC"),
        ("debian", "😀", "fonts-noto-color-emoji"),
        ("fedora", "ก", "dnf install google-noto-sans-thai-fonts"),
        ("fedora", "李", "dnf install google-noto-sans-cjk-fonts"),
        ("Darwin", "த", "brew install --cask font-noto-sans-tamil"),
        ("Windows", "অ", "Noto Sans Bengali (download it from fonts.google.com/noto, right-click"),
        ("arch", "ب", "~/.local/share/fonts"),
        ("debian", "ᚠ", "RUNIC LETTER"),
        ("debian", "\ue000", "private"),
    ],
)
def test_the_remedy_suits_the_script_and_the_system(
    system: str, character: str, expected: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    pretend(monkeypatch, system)
    message = str(MissingGlyph(character))
    assert expected in message
    assert f"U+{ord(character):04X}" in message

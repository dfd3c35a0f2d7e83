"""What makes a worksheet's page one to answer on."""


def styles() -> str:
    return ""


def script() -> str:
    return ""


def template_globals() -> dict[str, object]:
    return {}

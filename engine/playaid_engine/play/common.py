"""A private name of release 1.0 that authors are known to import. The build warns them of it."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"

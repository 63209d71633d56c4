"""Makes any accent colour legible on both of the site's papers."""

from functools import cache

Colour = tuple[float, ...]

# The darkest light surface and the lightest dark one that the stylesheet puts an accent on.
_LIGHT_PAPER, _DARK_PAPER = "#efe8da", "#332f2b"
_CONTRAST = 5.0


@cache
def accents(accent: str) -> dict[str, str]:
    return {"light": _legible(accent, _LIGHT_PAPER, 0), "dark": _legible(accent, _DARK_PAPER, 1)}


def _legible(accent: str, paper: str, towards: int) -> str:
    colour = _channels(accent)
    while _contrast(colour, _channels(paper)) < _CONTRAST:
        colour = tuple(channel + (towards - channel) / 25 for channel in colour)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in colour)


def _channels(colour: str) -> Colour:
    return tuple(channel / 255 for channel in bytes.fromhex(colour.removeprefix("#")))


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

"""The outlines of the tokens: the six that everyone has, then those that are unlocked."""

import cmath
import math
import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Figure:
    """Drawn in a square of 100, with room at its edges for the outline."""

    body: str
    face: tuple[float, float, float]  # x, y and scale
    behind: str = ""  # darker parts, under the body
    trim: str = ""  # paler parts, over it
    lines: str = ""  # dark strokes, over all


def _around(radius: float, turns: float, centre: complex = 50 + 50j) -> str:
    point = centre + cmath.rect(radius, (turns - 0.25) * math.tau)
    return f"{point.real} {point.imag}"


def _star() -> str:
    centre = 50 + 53j
    arms = (
        f"L{_around(41, arm / 5 - 0.02, centre)} Q{_around(50, arm / 5, centre)} "
        f"{_around(41, arm / 5 + 0.02, centre)} L{_around(27, arm / 5 + 0.1, centre)}"
        for arm in range(5)
    )
    return f"M{_around(27, -0.1, centre)} {' '.join(arms)} Z"


def _flower() -> str:
    petals = (
        f"C{_around(54, petal / 6 - 0.075)} {_around(54, petal / 6 + 0.075)} "
        f"{_around(27, (petal + 0.5) / 6)}"
        for petal in range(6)
    )
    return f"M{_around(27, -1 / 12)} {' '.join(petals)} Z"


def _disc(x: float, y: float, radius: float) -> str:
    reach = radius * 4 / 3
    return (
        f"M{x - radius} {y} C{x - radius} {y - reach} {x + radius} {y - reach} {x + radius} {y} "
        f"C{x + radius} {y + reach} {x - radius} {y + reach} {x - radius} {y} Z"
    )


def _mirrored(drawing: str) -> str:
    """A part on the left, and its twin on the right."""
    twin = re.sub(
        r"([\d.]+) ([\d.]+)", lambda point: f"{100 - float(point[1])} {point[2]}", drawing
    )
    return f"{drawing} {twin} "


@cache
def figures() -> dict[str, Figure]:
    return {
        "pawn": Figure(
            "M50 8 C65 8 76 19 76 33 C76 43 71 51 63 55 C63 65 68 72 75 77 Q81 80 81 86 "
            "Q81 92 74 92 L26 92 Q19 92 19 86 Q19 80 25 77 C32 72 37 65 37 55 "
            "C29 51 24 43 24 33 C24 19 35 8 50 8 Z",
            (50, 32, 0.95),
            trim="M35 55 Q50 60 65 55 Q70 59 66 64 Q50 69 34 64 Q30 59 35 55 Z",
        ),
        "star": Figure(_star(), (50, 51, 1)),
        "rocket": Figure(
            "M50 7 C68 18 76 36 74 56 Q73 69 66 79 L34 79 Q27 69 26 56 C24 36 32 18 50 7 Z",
            (50, 49, 0.92),
            behind="M30 50 Q8 62 12 89 L36 76 Z M70 50 L64 76 L88 89 Q92 62 70 50 Z "
            "M39 76 L61 76 Q60 88 50 93 Q40 88 39 76 Z",
            trim="M50 7 Q63 15 69 28 Q50 34 31 28 Q37 15 50 7 Z",
        ),
        "heart": Figure(
            "M50 26 C58 6 92 9 92 39 C92 61 68 79 54 89 Q50 92 46 89 C32 79 8 61 8 39 "
            "C8 9 42 6 50 26 Z",
            (50, 48, 1.12),
        ),
        "crown": Figure(
            "M14 30 L33 45 L50 18 L67 45 L86 30 L81 84 Q80 90 74 90 L26 90 Q20 90 19 84 Z",
            (50, 57, 1),
            trim="M18.5 79 L81.5 79 L81 84 Q80 90 74 90 L26 90 Q20 90 19 84 Z"
            + "".join(_disc(x, y, 7.5) for x, y in ((15, 27), (50, 16), (85, 27))),
        ),
        "flower": Figure(_flower(), (50, 48, 0.86), trim=_disc(50, 50, 23)),
        "cat": Figure(
            "M14 13 Q16 8 21 11 L37 25 Q50 21 63 25 L79 11 Q84 8 86 13 Q89 28 85 42 Q92 51 92 62 "
            "C92 81 72 90 50 90 C28 90 8 81 8 62 Q8 51 15 42 Q11 28 14 13 Z",
            (50, 57, 1.15),
            trim=_mirrored("M21 21 L30 29 Q25 31 21.5 35 Q19.5 28 21 21 Z"),
            lines=_mirrored("M11 60 L23 63 M13 72 L23 70 M41 27 L42 34") + "M50 25 L50 36",
        ),
        "ghost": Figure(
            "M50 8 C69 8 78 22 78 40 L78 45 Q86 37 91 41 C95 48 87 58 79 62 L82 84 Q82 94 74 89 "
            "Q66 80 60 87 Q50 97 40 87 Q34 80 26 89 Q18 94 18 84 L21 62 C13 58 5 48 9 41 "
            "Q14 37 22 45 L22 40 C22 22 31 8 50 8 Z",
            (50, 38, 1.05),
            trim="M39 65 L48 68 L52 68 L61 65 L61 76 L52 73 L48 73 L39 76 Z",
        ),
        "toadstool": Figure(
            "M50 8 C74 8 92 26 92 45 Q92 56 80 56 L20 56 Q8 56 8 45 C8 26 26 8 50 8 Z",
            (50, 68, 0.9),
            trim="M30 53 Q50 46 70 53 Q78 70 75 83 Q73 92 62 92 L38 92 Q27 92 25 83 Q22 70 30 53 Z"
            + "".join(_disc(*spot) for spot in ((49, 25, 8), (25, 37, 5.5), (74, 36, 6.5))),
        ),
        "rabbit": Figure(
            "M32 46 C18 30 18 8 30 7 C42 7 47 26 46 41 L54 41 C53 26 58 7 70 7 C82 8 82 30 68 46 "
            "Q85 54 85 70 C85 86 68 93 50 93 C32 93 15 86 15 70 Q15 54 32 46 Z",
            (50, 65, 1.05),
            trim=_mirrored("M37 36 C29 28 28 17 31 16 C35 16 39 28 37 36 Z"),
        ),
        "robot": Figure(
            "M30 28 L70 28 Q82 28 82 40 L82 70 Q82 82 70 82 L30 82 Q18 82 18 70 L18 40 "
            "Q18 28 30 28 Z",
            (50, 52, 0.92),
            behind=_mirrored("M20 43 L12 43 Q7 43 7 48 L7 62 Q7 67 12 67 L20 67 Z")
            + "M48 16 L52 16 L52 30 L48 30 Z M33 80 L67 80 L72 93 L28 93 Z",
            trim="M34 37 L66 37 Q74 37 74 45 L74 65 Q74 73 66 73 L34 73 Q26 73 26 65 L26 45 "
            "Q26 37 34 37 Z" + _disc(50, 13, 6),
        ),
        "whale": Figure(
            "M40 32 C60 32 67 46 71 56 Q78 56 77 45 Q66 40 67 27 Q77 27 81 35 Q84 27 93 27 "
            "Q94 40 87 45 C92 76 70 91 42 91 C20 91 7 80 7 63 C7 45 21 32 40 32 Z",
            (38, 57, 1),
            trim="M14 80 Q42 88 76 79 Q63 91 42 91 Q23 91 14 80 Z "
            "M39 27 Q37 20 27 20 C20 18 24 8 31 10 Q37 12 39 18 Q41 10 48 8 C56 7 58 17 51 19 "
            "Q41 20 39 27 Z",
        ),
        "octopus": Figure(
            "M50 8 C70 8 81 21 81 37 Q81 49 73 57 Q79 67 84 60 C90 54 96 62 91 70 Q83 81 69 72 "
            "Q70 80 76 83 C81 88 75 94 68 92 Q55 89 50 75 Q45 89 32 92 C25 94 19 88 24 83 "
            "Q30 80 31 72 Q17 81 9 70 C4 62 10 54 16 60 Q21 67 27 57 Q19 49 19 37 "
            "C19 21 30 8 50 8 Z",
            (50, 42, 1.05),
            behind=_mirrored("M26 46 Q15 50 14 41 C13 34 5 36 6 44 Q8 59 30 58 Z"),
            trim=_disc(59, 19, 3) + _disc(69, 25, 1.8),
        ),
        "dragon": Figure(
            "M50 19 C67 19 76 30 76 44 Q76 57 65 63 Q72 72 70 82 Q79 84 76 92 L24 92 Q21 84 30 82 "
            "Q28 72 35 63 Q24 57 24 44 C24 30 33 19 50 19 Z",
            (50, 42, 0.98),
            behind=_mirrored("M34 66 Q22 60 13 45 Q4 60 7 78 Q13 71 18 79 Q24 73 32 80 Z")
            + "M42 21 L50 8 L58 21 Z",
            trim=_mirrored("M30 28 Q21 20 24 7 Q29 17 39 21 Q37 27 30 28 Z")
            + "M50 67 C61 67 63 82 59 92 L41 92 C37 82 39 67 50 67 Z",
            lines="M41 76 L59 76 M40 84 L60 84",
        ),
    }

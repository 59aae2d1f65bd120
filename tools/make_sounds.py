"""Synthesises the app's sounds: `python tools/make_sounds.py` rewrites resources/sounds/.

Each is a few struck or whistled notes in C major, so that two which overlap still agree.
"""

import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from itertools import accumulate
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 24_000
FULL_SCALE = 32_767
LOUDNESS = -20  # dB below full scale, of a sound's loudest tenth of a second

Samples = list[float]
# Each partial's frequency, strength and lifetime, as multiples of the fundamental's.
Timbre = Sequence[tuple[float, float, float]]

# A marimba's bar is carved to ring at 1, 4 and 10 times its pitch.
MARIMBA: Timbre = ((1, 1, 1), (2, 0.06, 0.6), (4, 0.28, 0.28), (10, 0.05, 0.1))
# The partial just beside the fundamental makes a bell shimmer.
BELL: Timbre = ((1, 1, 1), (1.004, 0.2, 1), (2, 0.3, 0.6), (3, 0.1, 0.35), (5.4, 0.05, 0.12))
WOOD: Timbre = ((1, 1, 1), (1.58, 0.55, 0.7), (2.57, 0.35, 0.45), (4.2, 0.14, 0.3))

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_HIGHEST_PARTIAL = 8000  # hertz: anything higher is shrill


def pitch(note: str) -> float:
    """The frequency of a note such as "A4"."""
    return 440 * math.pow(2, int(note[1]) - 4 + (_SEMITONES[note[0]] - 9) / 12)


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def ease(share: float) -> float:
    """Rises from 0 to 1 with no corner, which would be heard as a click."""
    return (1 - math.cos(math.pi * min(share, 1))) / 2


def shaped(samples: Samples, attack: float, release: float) -> Samples:
    last = len(samples) - 1
    return [
        sample * ease(index / RATE / attack) * ease((last - index) / RATE / release)
        for index, sample in enumerate(samples)
    ]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its strength and its samples."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, strength, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += strength * sample
    return total


def strike(timbre: Timbre, hertz: float, seconds: float, attack: float = 0.003) -> Samples:
    """A note that has died away after that many seconds."""
    partials = [
        (math.tau * hertz * ratio, strength, -4.5 / (seconds * life))
        for ratio, strength, life in timbre
        if hertz * ratio < _HIGHEST_PARTIAL
    ]
    samples = [
        sum(size * math.exp(decay * t) * math.sin(speed * t) for speed, size, decay in partials)
        for t in times(seconds)
    ]
    return shaped(samples, attack, seconds / 4)


def marimba(note: str, seconds: float) -> Samples:
    return strike(MARIMBA, pitch(note), seconds)


def bell(note: str, seconds: float) -> Samples:
    return strike(BELL, pitch(note), seconds)


def whistle(first: str, last: str, seconds: float, wobble: float = 0) -> Samples:
    """A slide from one note to another. Its vibrato grows to `wobble` semitones."""

    def hertz(t: float) -> float:
        share = t / seconds
        vibrato = wobble * share * math.sin(math.tau * 8 * t) / 12
        return pitch(first) * math.pow(pitch(last) / pitch(first), ease(share)) * 2**vibrato

    phases = accumulate(math.tau * hertz(t) / RATE for t in times(seconds))
    return [math.sin(p) + 0.16 * math.sin(2 * p) + 0.07 * math.sin(3 * p) for p in phases]


def knock(hertz: float, chance: random.Random) -> Samples:
    """Wood on felt: the die's short ring, the table's thud and a brush of cloth."""
    hiss = [chance.uniform(-1, 1) for _ in times(0.05)]
    for _ in range(3):
        hiss = list(accumulate(hiss, lambda before, now: 0.6 * before + 0.4 * now))
    return mix(
        (0, 1, strike(WOOD, hertz, 0.055, attack=0.0015)),
        (0, 0.6, strike(MARIMBA, pitch("G3"), 0.1)),
        (0, 0.5, shaped(hiss, 0.003, 0.047)),
    )


def die() -> Samples:
    chance = random.Random(6)
    # The strong knocks fall where the drawn die touches the felt in a throw of one second.
    leaving = [(0, 0.4), (0.055, 0.3), (0.12, 0.16)]
    bouncing = [(0.38, 1), (0.425, 0.4), (0.59, 0.8), (0.635, 0.3), (0.72, 0.6), (0.78, 0.35)]
    settling = [(0.835, 0.45), (0.885, 0.24), (0.92, 0.14), (0.945, 0.07)]
    return mix(
        *(
            (start, strength, knock(chance.uniform(560, 820), chance))
            for start, strength in leaving + bouncing + settling
        )
    )


def step() -> Samples:
    return shaped(whistle("G4", "C5", 0.08), 0.006, 0.074)


def ladder() -> Samples:
    rungs = ["C5", "D5", "E5", "G5", "A5", "C6"]
    climb = [(0.1 * i, 0.7 + 0.05 * i, marimba(note, 0.35)) for i, note in enumerate(rungs)]
    return mix(*climb, (0.6, 0.8, bell("E6", 0.55)), (0.6, 0.4, marimba("C5", 0.45)))


def snake() -> Samples:
    """A slide whistle's "whoops", and a bump at the bottom."""
    return mix(
        (0, 0.5, shaped(whistle("E5", "A5", 0.12), 0.02, 0.04)),
        (0.12, 0.55, shaped(whistle("C6", "C4", 0.78, wobble=1.3), 0.03, 0.16)),
        (0.9, 1, marimba("C4", 0.28)),
        (1.03, 0.4, marimba("C4", 0.2)),
    )


def right() -> Samples:
    return mix(
        (0, 0.7, bell("G5", 0.35)),
        (0.11, 1, bell("C6", 0.6)),
        (0.11, 0.35, bell("E6", 0.55)),
        (0.11, 0.4, marimba("C5", 0.4)),
    )


def wrong() -> Samples:
    """A soft mallet's falling third, as in a sympathetic "oh-oh"."""
    return mix(
        (0, 1, strike(MARIMBA, pitch("G4"), 0.3, attack=0.012)),
        (0.19, 0.9, strike(MARIMBA, pitch("E4"), 0.5, attack=0.012)),
    )


def diamond() -> Samples:
    glints = [("C6", 0.7), ("E6", 0.7), ("G6", 0.8), ("C7", 0.45)]
    return mix(*((0.045 * i, size, bell(note, 0.36)) for i, (note, size) in enumerate(glints)))


def chain() -> Samples:
    """The diamond's glints again, with one more."""
    notes = ["C6", "E6", "G6", "A6", "C7"]
    return mix(*((0.05 * i, 0.7 - 0.05 * i, bell(note, 0.28)) for i, note in enumerate(notes)))


def _popped(*notes: str) -> Samples:
    """A bubble's pop, and a run of bells. Each gem of a chain starts higher and runs further."""
    pop = shaped(whistle("G4", notes[0], 0.05), 0.004, 0.02)
    run = [(0.04 + 0.055 * i, 0.7, bell(note, 0.32)) for i, note in enumerate(notes)]
    return mix((0, 0.8, pop), *run)


def gem_1() -> Samples:
    return _popped("C5", "G5")


def gem_2() -> Samples:
    return _popped("E5", "G5", "C6")


def gem_3() -> Samples:
    return _popped("G5", "C6", "E6", "G6")


def riches() -> Samples:
    return _popped("C5", "E5", "G5", "C6", "E6", "G6", "E6", "C7")


def back() -> Samples:
    return shaped(whistle("G5", "G4", 0.18), 0.01, 0.08)


def bat() -> Samples:
    """Two cheeky squeaks."""
    squeak = shaped(whistle("C6", "G6", 0.08), 0.01, 0.04)
    return mix((0, 1, squeak), (0.11, 0.8, squeak))


def cackle() -> Samples:
    """Hee hee hee hee, each lower than the last."""
    hees = [("E6", "A6"), ("D6", "G6"), ("C6", "E6"), ("A5", "D6")]
    notes = (shaped(whistle(low, high, 0.07), 0.01, 0.04) for low, high in hees)
    return mix(*((0.1 * i, 1 - 0.1 * i, note) for i, note in enumerate(notes)))


def shield() -> Samples:
    """A swell that rises to an open chord."""
    chord = ["G4", "D5", "G5", "D6"]
    return mix(
        (0, 0.4, shaped(whistle("G4", "G5", 0.2), 0.08, 0.08)),
        *((0.16 + 0.02 * i, 0.7, bell(note, 0.7)) for i, note in enumerate(chord)),
    )


def tick() -> Samples:
    return strike(WOOD, pitch("G5"), 0.11, attack=0.002)


def win() -> Samples:
    call = [(0, "G4"), (0.12, "C5"), (0.24, "E5"), (0.36, "G5"), (0.6, "E5"), (0.72, "G5")]
    return mix(
        *((start, 1, marimba(note, 0.4)) for start, note in call),
        *((start, 0.45, bell(note, 0.45)) for start, note in call),
        (0.36, 0.5, marimba("C4", 0.5)),
        *((0.9 + 0.02 * i, 0.6, marimba(note, 0.9)) for i, note in enumerate(["C4", "G4", "E5"])),
        (0.9, 1, bell("C6", 1.2)),
        *((1.1 + 0.08 * i, 0.2, bell(note, 0.7)) for i, note in enumerate(["E6", "G6", "C7"])),
    )


SOUNDS: Sequence[Callable[[], Samples]] = (
    die, step, ladder, snake, right, wrong, diamond, shield, chain, bat, tick, win,
    gem_1, gem_2, gem_3, riches, back, cackle,
)  # fmt: skip
_REPEATED = {step, tick}  # heard many times running, so a little softer


def loudness(samples: Sequence[float]) -> float:
    """In decibels. The ear adds up about a tenth of a second, so a peak alone would mislead."""
    span = RATE // 10
    energy = [0.0] * span + list(accumulate(sample * sample for sample in samples))
    most = max(end - start for start, end in zip(energy, energy[span:], strict=False))
    return 10 * math.log10(most / span)


def render(sound: Callable[[], Samples]) -> list[int]:
    samples = sound()
    wanted = LOUDNESS - 3 * (sound in _REPEATED)
    gain = FULL_SCALE * 10 ** ((wanted - loudness(samples)) / 20)
    return [round(gain * sample) for sample in samples]


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for sound in SOUNDS:
        samples = render(sound)
        with wave.open(str(folder / f"{sound.__name__}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))


if __name__ == "__main__":
    write_all(FOLDER)

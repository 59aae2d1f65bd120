"""What each step in a cave sounds like."""

from collections.abc import Iterator

from qtgames.models.sound.effects import Sound
from qtgames.rules.treasure.hunt import Hunt

_CHAIN = (Sound.GEM_1, Sound.GEM_2, Sound.GEM_3)  # each is higher than the last


def sounds_of_step(before: Hunt, after: Hunt) -> Iterator[Sound]:
    if after.has_key != before.has_key:
        yield Sound.DIAMOND
    elif after.haul == before.haul:
        yield Sound.STEP
    elif after.cell == after.cave.rainbow or after.cell not in after.cave.special_cells:
        yield _CHAIN[after.chain - 1]
    else:
        yield Sound.RICHES
    if any(gem.cell == after.bat != after.cell for gem in before.gems):
        yield Sound.CACKLE

"""Finds a column of kinds, or of pictures, that no heading names."""

from collections.abc import Mapping

from qtgames.banks.choices import Role
from qtgames.banks.tables.inference import Sample
from qtgames.banks.tables.kinds import names_kind, surely_names_kind
from qtgames.banks.tables.special_cells import is_picture
from qtgames.banks.tables.traits import asks
from qtgames.rules.questions.keys import FEWEST_OPTIONS


def kind_and_picture_columns(sample: Sample, roles: Mapping[int, Role]) -> dict[int, Role]:
    """To be asked before the options are sought, so that neither is taken for one of them."""
    traits, known = sample.column_traits, list(roles.values())
    free = [at for at in sample.columns if at not in roles]
    has_options = known.count(Role.OPTION) >= FEWEST_OPTIONS
    is_asked = Role.QUESTION in known or any(traits[at].share(asks) > 0.3 for at in free)
    pictures = [at for at in free if traits[at].share(is_picture) > 0.7]
    found = {}
    for at in pictures:
        is_alone = not any(traits[other].share(is_picture) for other in free if other != at)
        is_key = Role.ANSWER not in known and sample.share_repeated(at) > 0.5
        if is_asked and (is_alone or has_options) and not is_key:
            found[at] = Role.PICTURE
    for at in free if Role.KIND not in known else ():
        cells = traits[at].cells
        is_sure = all(map(names_kind, cells)) and traits[at].share(surely_names_kind) >= 0.5
        is_alone = sum(traits[other].share(names_kind) > 0.5 for other in free) == 1
        if is_sure and (has_options or (is_alone and len(cells) > 2)):
            return found | {at: Role.KIND}
    return found

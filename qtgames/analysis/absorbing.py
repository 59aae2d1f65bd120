"""Solves an absorbing Markov chain by taking its states out, one at a time.

This is the method of Grassmann, Taksar and Heyman. `numpy.linalg.solve` would be shorter, but
this never subtracts, so a board that takes 10^15 rolls still gets all its digits and a true trap
shows as an exact zero. Nor does it call BLAS, whose threads stall when the cores are busy.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_FINISH, _STUCK, _FIRST = 0, 1, 2  # columns


def solve(steps: Floats, finishing: Floats) -> tuple[Floats, float]:
    """From state 0: the expected visits to each state, and the chance of ever finishing.

    `steps[a, b]` is the chance of going from a to b, and `finishing[a]` that of finishing from a.
    The last state is taken out first; the work is least if few others lead to it.
    """
    kept = _reachable(steps > 0)
    count = len(kept)
    table = np.zeros((count, _FIRST + count))
    table[:, _FINISH], table[:, _FIRST:] = finishing[kept], steps[kept][:, kept]
    leaving = np.zeros(count)
    for state in reversed(range(count)):
        column = _FIRST + state
        ways_out = table[state, :column]
        leaving[state] = ways_out.sum()
        sources = table[:state, column].nonzero()[0]
        if leaving[state]:
            targets = ways_out.nonzero()[0]
            shares = ways_out[targets] / leaving[state]
            places = sources[:, None] * table.shape[1] + targets
            table.ravel()[places] += table[sources, column, None] * shares
        else:
            table[sources, _STUCK] += table[sources, column]

    visits = np.zeros(count)
    with np.errstate(divide="ignore", over="ignore"):  # a state with no way out: for ever
        for state in range(count):
            inflow = table[:state, _FIRST + state]
            sources = inflow.nonzero()[0]
            arriving = (visits[sources] * inflow[sources]).sum() if state else 1.0
            visits[state] = arriving and arriving / leaving[state]
    all_visits = np.zeros(len(steps))
    all_visits[kept] = visits
    return all_visits, float(leaving[0] and table[0, _FINISH] / leaving[0])


def _reachable(links: NDArray[np.bool_]) -> NDArray[np.intp]:
    found = new = np.arange(len(links)) == 0
    while new.any():
        new = links[new].any(axis=0) & ~found
        found = found | new
    return np.flatnonzero(found)

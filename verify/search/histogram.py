"""Records how a chunk's relative gaps are spread, from a sample so small that it costs the search nothing."""

from collections import Counter

import numpy as np

from verify.arithmetic.arrays import Floats

DECADES = 16
# Each is named by its end nearest to 0. The middle one has the ties, and all that plain floats cannot tell from one.
BINS = (*(f"-1e-{k}" for k in range(1, DECADES + 1)), "0", *(f"1e-{k}" for k in range(DECADES, 0, -1)))
SAMPLE = 512

_EDGES = np.array([float(name) for name in BINS[DECADES + 1 :]])
# Steps of the golden ratio, for an even stride would fall in with the period of an enumeration.
_SPOTS = np.sort(np.arange(SAMPLE) * (5**0.5 - 1) / 2 % 1)


class GapSample:
    """A sample of a chunk's gaps. It takes no random numbers from the search, which runs as it would without it."""

    def __init__(self, evaluations: int) -> None:
        self._places = np.arange(evaluations) if evaluations <= SAMPLE else (_SPOTS * evaluations).astype(int)
        self._kept = [np.empty(0)]
        self._opening = np.empty(0)  # for a chunk that a witness ends at once

    def offer(self, first: int, relative: Floats, admitted: np.ndarray) -> None:
        """Keeps those of the gaps that belong to the sample. `first` is how many evaluations came before these."""
        if first == 0:
            self._opening = relative[:SAMPLE][admitted[:SAMPLE]]
        start, stop = self._places.searchsorted((first, first + len(relative)))
        if start < stop:
            chosen = self._places[start:stop] - first
            self._kept.append(relative[chosen[admitted[chosen]]])

    def histogram(self) -> Counter[str]:
        spread = np.concatenate(self._kept)
        gaps = spread if 4 * len(spread) >= len(self._opening) else self._opening
        gaps = gaps[~np.isnan(gaps)]
        counts = np.bincount(DECADES + np.sign(gaps).astype(int) * _EDGES.searchsorted(abs(gaps), "right"))
        return Counter({name: int(count) for name, count in zip(BINS, counts, strict=False) if count})

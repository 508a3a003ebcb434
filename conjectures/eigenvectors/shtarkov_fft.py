"""The Shtarkov sum of equation 10 in plain floats, at sizes that no traced formula reaches.

φ_r is the coefficient of z^r in a product of power series, one for each letter. An FFT is accurate only near its
largest terms, so z is scaled (tilted) until the series are distributions of counts whose expected total is about r.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

import verify as v
from conjectures.arrays import Floats

_NEGLIGIBLE = 1e-22  # a series ends where its probabilities have fallen below this
_LONGEST_DIRECT = 256  # up to this length, a plain convolution beats three FFTs


def fast_log_shtarkov_sum(counts: ArrayLike, r: int) -> float:
    """Returns log φ_r(σ), as `log_shtarkov_sum` defines it, for any r and real counts, in O(n r log r) at most."""
    sigma = _checked(counts, r, fewest_rounds=0)
    rest = sigma.sum() - sigma
    rest[sigma.argmax()] = np.delete(sigma, sigma.argmax()).sum()  # the one difference that can cancel
    log_sum = -float(_growth(sigma, rest + r).sum())
    if r == 0:
        return log_sum
    series, log_scale = _tilted_series(sigma, r)
    log_falling = np.log(np.arange(1, r + 1) / (sigma.sum() + r)).sum()  # r! / (Σσ + r)^r
    return float(log_sum + log_falling + log_scale + np.log(_product_tree(series, r)[-1][0][r]))


def shtarkov_weights(counts: ArrayLike, rounds_left: int) -> Floats:
    """Returns φ_{r-1}(σ + e_i) / φ_r(σ) for every letter i, at the cost of about two sums.

    That ratio is the mean of c_i / r over the terms of φ_r, so one pass back down the tree of products gives them all.
    """
    r = rounds_left
    series, _ = _tilted_series(_checked(counts, r, fewest_rounds=1), r)
    # For each node, entry c is the probability that the letters outside it add up to r - c.
    outside = [np.append(np.zeros(r), 1)]
    for level in _product_tree(series, r)[-2::-1]:
        outside = [
            _correlate(outside[k // 2], level[k ^ 1])[: len(node)] if k ^ 1 < len(level) else outside[k // 2]
            for k, node in enumerate(level)
        ]
    means = np.array([(np.arange(len(own)) * own) @ others for own, others in zip(series, outside, strict=True)])
    return np.asarray(means / means.sum())


def _checked(counts: ArrayLike, r: int, fewest_rounds: int) -> Floats:
    if not isinstance(r, int | np.integer) or r < fewest_rounds:
        raise v.UsageError(f"the rounds left must be a whole number from {fewest_rounds} up, not {r!r}")
    sigma = np.asarray(counts)
    if sigma.ndim != 1 or not sigma.size or sigma.dtype.kind not in "iuf":
        raise v.UsageError(f"the counts must be a vector of real numbers, not {sigma.dtype} of shape {sigma.shape}")
    if not (np.isfinite(sigma).all() and (sigma >= 0).all()):
        raise v.UsageError("the counts must be finite and not negative")
    return sigma.astype(float)


def _growth(sigma: Floats, c: Floats) -> Floats:
    """Returns σ log(1 + c/σ), which is h(σ + c) - h(σ) - c log(σ + c) without the cancellation."""
    return sigma * np.log1p(c / np.maximum(sigma, 1e-100 * (1 + c)))


def _tilted_series(sigma: Floats, r: int) -> tuple[list[Floats], float]:
    """Returns each letter's distribution, and the log of the factor that the coefficient of z^r lost in making them."""
    lengths = np.full(len(sigma), min(r, 31 + 2 * r // len(sigma)) + 1)
    while True:
        terms, log_scale = _tilted_terms(sigma, r, lengths)
        ends = lengths.cumsum()
        too_short = (lengths <= r) & (terms[ends - 1] > _NEGLIGIBLE)
        if not too_short.any():
            return np.split(terms, ends[:-1]), log_scale
        lengths[too_short] = np.minimum(3 * lengths[too_short], r + 1)


def _tilted_terms(sigma: Floats, r: int, lengths: NDArray[np.int_]) -> tuple[Floats, float]:
    """Returns the series exp(h(σ + c) - h(σ)) z^c / c! for c below these lengths, end to end, each scaled to
    add up to 1.
    """
    from scipy.optimize import brentq
    from scipy.special import gammaln, xlogy

    starts = lengths.cumsum() - lengths
    c, count = (np.arange(lengths.sum()) - starts.repeat(lengths)).astype(float), sigma.repeat(lengths)
    logs = _growth(count, c) + xlogy(c, count + c) - gammaln(c + 1)

    def tilted(log_z: float) -> tuple[Floats, float]:
        exponents = logs + c * log_z
        peaks = np.maximum.reduceat(exponents, starts)
        terms = np.exp(exponents - peaks.repeat(lengths))
        sums = np.add.reduceat(terms, starts)
        return terms / sums.repeat(lengths), (peaks + np.log(sums)).sum() - r * log_z

    # Aiming just short of r keeps the rare letters accurate when one letter takes nearly every round.
    target = r - 0.5
    # A term is between z and e z (σ + c + 1) / (c + 1) times the one before it, which brackets z.
    lowest, highest = np.log(target / (sigma.sum() + len(sigma) + r)) - 2, np.log(4)
    return tilted(brentq(lambda log_z: np.log(tilted(log_z)[0] @ c / target), lowest, highest, xtol=0.1 / r))


def _product_tree(series: list[Floats], r: int) -> list[list[Floats]]:
    """Returns the series, their products in pairs, and so on up to the product of all, each as far as z^r."""
    levels = [series]
    while len(last := levels[-1]) > 1:
        pairs = [_convolve(a, b)[: r + 1] for a, b in zip(last[::2], last[1::2], strict=False)]
        levels.append(pairs + last[2 * len(pairs) :])
    return levels


def _convolve(a: Floats, b: Floats) -> Floats:
    from scipy.fft import irfft, next_fast_len, rfft

    if min(len(a), len(b)) <= _LONGEST_DIRECT:
        return np.convolve(a, b)
    length = len(a) + len(b) - 1
    size = next_fast_len(length, real=True)
    return np.asarray(irfft(rfft(a, size) * rfft(b, size), size)[:length])


def _correlate(a: Floats, b: Floats) -> Floats:
    """Entry k is Σ_j a[k + j] b[j]."""
    return _convolve(a, b[::-1])[len(b) - 1 :]

"""Lists of members of another domain."""

from collections.abc import Callable
from functools import partial

import numpy as np

from verify.domains.domain import Domain, Size, by_sizes, names_in
from verify.errors import UsageError
from verify.witness import Entries


def sequence(domain: Domain, T: Size) -> Domain:
    """The lists of `T` members of `domain`.

    The items of a plain sample are independent, and each has the distribution of `domain`.

    A claim gets a list that also works as the array of its items: ``g.sum()``, ``g @ w``, ``g - 1``, ``g[:, 0]`` and
    ``np.cumsum(g)`` do what they would for ``v.array(g)``. Only ``g * 2``, and ``g + h`` for lists of one length, mean
    one thing for a list and another for an array. They are arrays if they are next used as only an array can be, as in
    ``2 * g - 1`` or ``(g + h).sum()``. Otherwise they are refused: write ``list(g) * 2`` or ``v.array(g) * 2``, and
    ``[*g, *h]`` or ``v.array(g) + h``.

    Parameters
    ----------
    domain : Domain
        The domain of each item. It may be a sequence too.
    T : int or str
        The number of items, from 1 to 10,000, or the name of a size.

    Examples
    --------
    >>> @v.claim(losses=v.sequence(v.real(0, 1), "T"), T=[3, 10])
    ... def total(losses, T):
    ...     return sum(losses) <= T
    >>> float(total.at(losses=[1, 0, 0.5]).gap)
    -1.5
    """
    if not isinstance(domain, Domain):
        raise UsageError(f"sequence needs a domain such as v.real(0, 1) first, not {domain!r}")
    description = f"sequence({domain}, {T})"
    if domain.specialise:
        return by_sizes(
            description,
            (T, *domain.shape) if domain.has_shape else None,
            domain.names | names_in(description, T),
            lambda sizes: sequence(domain.at_sizes(sizes), T),
            lists=domain.lists + 1,
            is_finite=domain.is_finite,
        )
    return Domain(
        description,
        (T, *domain.shape),
        lambda parameters, shape: [domain.build(parameters, shape[1:]) for _ in range(shape[0])],
        lambda items: all(map(domain.contains, items)),
        lambda items: np.concatenate([domain.parameters_of(item) for item in items]),
        lists=domain.lists + 1,
        is_finite=domain.is_finite,
        item=domain,
        in_words=partial(_each_in_words, domain.in_words) if domain.in_words else None,
    )


def _each_in_words(in_words: Callable[[Entries], str], items: Entries) -> str:
    return "; ".join(f"[{k}] {in_words(item)}" for k, item in enumerate(items))

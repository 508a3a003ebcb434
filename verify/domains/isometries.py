"""Matrices with orthonormal columns, and the quantum channels that are cut from them."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.arrays import Array, array_domain
from verify.domains.domain import Domain, Input, Parameters, Shape, Size, is_close
from verify.domains.sampling import Matrices, Style
from verify.functions.norms import norm
from verify.tracing.values import Value, value


@dataclass(frozen=True)
class Frame(Array):
    """Independent columns, which are made orthonormal by the Gram-Schmidt process."""

    normalised: bool = True
    full_rank: bool = True

    is_operator = False

    def build(self, parameters: Value) -> Value:
        rest, columns = super().build(parameters), []
        for _ in range(self.columns - 1):
            column, rest = rest[:, 0], rest[:, 1:]
            dual = column.conj() / column.abs_squared().sum()
            rest = rest - (dual @ rest) * column[:, None]
            columns.append(column)
        # The roots are taken last, so that the entries stay exact until then.
        return value([column / norm(column) for column in (*columns, rest[:, 0])]).T

    def with_spectrum(self, G: Matrices, style: Style) -> Matrices:
        return G

    def regular(self, x: Floats) -> Floats:
        """Makes the columns orthonormal. NumPy does that faster than `build` is traced, and for dependent ones too."""
        Q, R = np.linalg.qr(self.matrices(x))
        signs = np.where(R.diagonal(axis1=1, axis2=2).real < 0, -1, 1)
        return self.from_matrices(Q * signs[:, None]) + 0.0

    def build_regular(self, parameters: Value) -> Value:
        return super().build(parameters)


def orthogonal(n: Size) -> Domain:
    """The real matrices Q with Q.T @ Q = I, of either determinant.

    Plain samples have the Haar measure.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.

    Examples
    --------
    >>> @v.claim(Q=v.orthogonal(2))
    ... def bounded_trace(Q):
    ...     return v.trace(Q) <= 2
    >>> float(bounded_trace.at(Q=[[0.6, -0.8], [0.8, 0.6]]).lhs)
    1.2
    """
    return array_domain(f"orthogonal({n})", (n, n), Frame, contains=_is_isometry)


def unitary(n: Size) -> Domain:
    """The complex matrices U with U.H @ U = I.

    Plain samples have the Haar measure.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.

    Examples
    --------
    >>> @v.claim(U=v.unitary(2))
    ... def bounded_trace(U):
    ...     return abs(v.trace(U)) <= 2
    >>> float(bounded_trace.at(U=[[1j, 0], [0, 1j]]).lhs)
    2.0
    """
    return array_domain(f"unitary({n})", (n, n), partial(Frame, is_complex=True), contains=_is_isometry)


def channel(n: Size, kraus: Size = 2) -> Domain:
    """The quantum channels, each as a list of complex Kraus operators K for which the sum of K.H @ K is I.

    Plain samples are the square blocks of an isometry that has the Haar measure.

    Parameters
    ----------
    n : int or str
        The number of rows and of columns of each operator, from 1 to 64, or the name of a size.
    kraus : int or str
        The number of operators, from 1 to 10,000, or the name of a size.

    Examples
    --------
    >>> @v.claim(operators=v.channel(2), rho=v.density(2))
    ... def population(operators, rho):
    ...     return sum(K @ rho @ K.H for K in operators)[0, 0].real <= 1
    >>> decay = [[[1, 0], [0, 0]], [[0, 1], [0, 0]]]
    >>> float(population.at(operators=decay, rho=np.eye(2) / 2).lhs)
    1.0
    """

    def build(parameters: Parameters, shape: Shape) -> Input:
        operators, rows, columns = shape
        return list(parameters.draw(Frame(operators * rows, columns, is_complex=True)).reshape(shape))

    def parameters_of(operators: NDArray[Any]) -> Floats:
        stacked = np.concatenate(operators)
        return Frame(len(stacked), stacked.shape[1], is_complex=True).parameters_of(stacked)

    return Domain(
        f"channel({n}, kraus={kraus})",
        (kraus, n, n),
        build,
        lambda operators: _is_isometry(np.concatenate(operators)),
        parameters_of,
        lists=1,
    )


def _is_isometry(X: NDArray[Any]) -> bool:
    return is_close(X.conj().T @ X, np.eye(X.shape[1]))

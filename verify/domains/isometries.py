"""Matrices with orthonormal columns, and what is made of them: projectors, normal matrices and quantum channels."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.arrays import Array, array_domain, described
from verify.domains.domain import Domain, Input, Parameters, Shape, Size, is_close, with_rank
from verify.domains.matrices import is_hermitian
from verify.domains.sampling import Matrices, Style
from verify.errors import UsageError
from verify.functions.matrices import mirrored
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


def projector(n: Size, rank: Size, *, complex: bool = False) -> Domain:
    """The orthogonal projectors of one rank: P @ P = P = P.H, and the trace of P is `rank`.

    Plain samples project onto a subspace that has the Haar measure.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.
    rank : int or str
        The rank of every member, from 1 to `n`, or the name of a size.
    complex : bool
        Whether the matrices are complex and Hermitian, rather than real and symmetric.

    Examples
    --------
    >>> @v.claim(P=v.projector(2, 1), x=v.vector(2))
    ... def shortening(P, x):
    ...     return v.norm(P @ x) <= v.norm(x)
    >>> float(shortening.at(P=[[1, 0], [0, 0]], x=[3, 4]).lhs)
    3.0
    """
    description = described("projector", n, rank, complex=complex)
    return with_rank(description, (n, n), rank, partial(_projector, description, n, complex))


def _projector(description: str, n: Size, complex: bool, rank: int) -> Domain:
    def check(rows: int) -> None:
        if rank > rows:
            raise UsageError(f"{description}: the rank must be at most {rows}, not {rank}")

    def build(parameters: Parameters, shape: Shape) -> Value:
        check(shape[0])
        Q = parameters.draw(Frame(shape[0], rank, complex))
        return mirrored(Q @ Q.H)  # the roots in Q cancel, and balls know it

    def contains(P: NDArray[Any]) -> bool:
        is_projector = is_hermitian(P) and is_close(P @ P, P) and is_close(P.trace(), rank)
        return is_projector and (complex or is_close(P, P.real))

    def parameters_of(P: NDArray[Any]) -> Floats:
        vectors = np.linalg.eigh(P if complex else P.real).eigenvectors
        return Frame(len(P), rank, complex).to_parameters(vectors[:, -rank:])

    if isinstance(n, int) and n > 0:
        check(n)
    return Domain(description, (n, n), build, contains, parameters_of)


@dataclass(frozen=True)
class Spectrum(Array):
    """A vector of complex eigenvalues."""

    columns: int = 1
    is_complex: bool = True

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        """Also returns real eigenvalues, those of modulus 1, and repeated ones."""
        z = self.to_matrix(super().sample_aimed(style, inputs).swapaxes(0, 1))
        match style.pick(("any", "any", "real", "on the circle", "repeated")):
            case "real":
                z = z.real
            case "on the circle":
                z = np.exp(1j * np.angle(z))
            case "repeated":
                z = z[style.rng.integers(self.rows, size=self.rows)]
        return self.to_parameters(z).swapaxes(0, 1)

    def rotated(self, x: Floats, basis: NDArray[Any] | None) -> Floats:
        return x


def normal(n: Size) -> Domain:
    """The complex matrices N that commute with N.H.

    Plain samples are U @ diag(z) @ U.H, where U has the Haar measure, and the real and imaginary parts of z are
    independent and standard normal. The search also aims at Hermitian, unitary and singular members.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.

    Examples
    --------
    >>> @v.claim(N=v.normal(2), x=v.vector(2, complex=True))
    ... def same_lengths(N, x):
    ...     return v.norm(N @ x) == v.norm(N.H @ x)
    >>> float(same_lengths.at(N=[[3, -4], [4, 3]], x=[1, 0]).lhs)
    5.0
    """

    def build(parameters: Parameters, shape: Shape) -> Value:
        U, z = parameters.draw(Frame(shape[0], shape[0], True)), parameters.draw(Spectrum(shape[0]))
        return (U * z.T) @ U.H  # the roots in U cancel, and balls know it

    def parameters_of(N: NDArray[Any]) -> Floats:
        from scipy.linalg import schur

        T, U = schur(N, output="complex")
        eigenvalues = Spectrum(len(N)).to_parameters(T.diagonal()[:, None])
        return np.concatenate([Frame(len(N), len(N), is_complex=True).to_parameters(U), eigenvalues])

    return Domain(f"normal({n})", (n, n), build, lambda N: is_close(N @ N.conj().T, N.conj().T @ N), parameters_of)


@dataclass(frozen=True)
class Kraus(Frame):
    """The Kraus operators of a channel, one above the other."""

    is_complex: bool = True
    output: int = field(kw_only=True)  # the number of rows of each

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        """Also returns channels that need few operators, down to a single isometry."""
        fewest, operators = -(-self.columns // self.output), self.rows // self.output
        if fewest == operators or style.rng.random() < 0.7:
            return super().sample_aimed(style, inputs)
        rows = self.output * style.pick((fewest, int(style.rng.integers(fewest, operators))))
        x = np.zeros((inputs, self.count, style.count))
        x[:, self.positions.rows < rows] = Frame(rows, self.columns, is_complex=True).sample_aimed(style, inputs)
        return x


def channel(n: Size, kraus: Size = 2, output: Size | None = None) -> Domain:
    """The quantum channels, each as a list of complex Kraus operators K for which the sum of K.H @ K is I.

    Plain samples are the blocks of an isometry that has the Haar measure. The search also aims at channels that need
    fewer operators, down to a single isometry.

    Parameters
    ----------
    n : int or str
        The dimension of the input, and number of columns of each operator, from 1 to 64, or the name of a size.
    kraus : int or str
        The number of operators, from 1 to 10,000, or the name of a size.
    output : int or str, optional
        The dimension of the output, which is the number of rows. Without it, the operators are square. `kraus` times
        `output` has to be at least `n`.

    Examples
    --------
    >>> @v.claim(operators=v.channel(2), rho=v.density(2))
    ... def population(operators, rho):
    ...     return sum(K @ rho @ K.H for K in operators)[0, 0].real <= 1
    >>> decay = [[[1, 0], [0, 0]], [[0, 1], [0, 0]]]
    >>> float(population.at(operators=decay, rho=np.eye(2) / 2).lhs)
    1.0
    """
    description = f"channel({n}, kraus={kraus})" if output is None else f"channel({n}, kraus={kraus}, output={output})"

    def build(parameters: Parameters, shape: Shape) -> Input:
        operators, rows, columns = shape
        if operators * rows < columns:
            raise UsageError(f"{description}: there is no such channel, since kraus times output is below {columns}")
        return list(parameters.draw(Kraus(operators * rows, columns, output=rows)).reshape(shape))

    def parameters_of(operators: NDArray[Any]) -> Floats:
        stacked = np.concatenate(operators)
        return Frame(len(stacked), stacked.shape[1], is_complex=True).parameters_of(stacked)

    return Domain(
        description,
        (kraus, n if output is None else output, n),
        build,
        lambda operators: _is_isometry(np.concatenate(operators)),
        parameters_of,
        lists=1,
    )


def _is_isometry(X: NDArray[Any]) -> bool:
    return is_close(X.conj().T @ X, np.eye(X.shape[1]))

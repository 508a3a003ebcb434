import verify as v


@v.claim(A=v.psd("n"), B=v.psd("n"), n=[2], expect="refuted")
def squaring(A, B):
    """Squaring is operator monotone."""
    return v.loewner_le(A @ A, (A + B) @ (A + B))


@v.claim(x=v.real(0, 3), expect="proved")
def tangent(x):
    """The logarithm lies below its tangent."""
    return v.log(1 + x) <= x


@v.claim(x=v.real(-1, 1), y=v.real(-1, 1), expect="proved")
def binomial(x, y):
    """The square of a sum."""
    return (x + y) ** 2 == x * x + 2 * x * y + y * y


@v.claim(A=v.psd(2))
def means(A):
    """The trace bounds the root of the determinant."""
    return v.trace(A) >= v.det(A) ** 0.5

"""More statements for `constants.py`, each with a classical best constant."""

import math

import verify as v

POSITIVE = v.real(0, math.inf)


@v.claim(X=v.matrix(3), Y=v.matrix(3), C=v.constant(1, 3))
def boettcher_wenzel(X, Y, C):
    return v.norm(X @ Y - Y @ X, "fro") <= C * v.norm(X, "fro") * v.norm(Y, "fro")


@v.claim(p=v.real(0, 1), q=v.real(0, 1), C=v.constant(0, 10))
def pinsker(p, q, C):
    return p * v.log(p / q) + (1 - p) * v.log((1 - p) / (1 - q)) >= C * (p - q) ** 2


@v.claim(a=POSITIVE, b=POSITIVE, c=POSITIVE, C=v.constant(0, 5))
def nesbitt(a, b, c, C):
    return a / (b + c) + b / (c + a) + c / (a + b) >= C


@v.claim(a=v.real(), b=v.real(), c=v.real(), C=v.constant(0, 5))
def olympiad_2006(a, b, c, C):
    cyclic = a * b * (a * a - b * b) + b * c * (b * b - c * c) + c * a * (c * c - a * a)
    return abs(cyclic) <= C * (a * a + b * b + c * c) ** 2


@v.claim(x=v.vector(12), C=v.constant(0, 4))
def wirtinger(x, C):
    return x[0] ** 2 + ((x[1:] - x[:-1]) ** 2).sum() + x[-1] ** 2 >= C * (x @ x)


@v.claim(a=v.vector(3), C=v.constant(0, 1))
def khintchine(a, C):
    return sum(abs(a[0] + s * a[1] + t * a[2]) for s in (-1, 1) for t in (-1, 1)) / 4 >= C * v.norm(a)


@v.claim(x=v.real(-1, 1), y=v.real(-1, 1), C=v.constant(0, 5))
def under_a_hypothesis(x, y, C):
    v.assume(x**4 + y**4 <= 1)
    return x + 2 * y <= C


@v.claim(rho=v.density(4), C=v.constant(0, 2))
def negativity(rho, C):
    return v.eigvalsh(v.partial_transpose(rho, [2, 2], [1]))[0] >= -C


@v.claim(x=v.real(0, v.pi), C=v.constant(0, 1))
def goemans_williamson(x, C):
    return x / v.pi >= C * (1 - v.cos(x)) / 2


@v.claim(A=v.matrix(3), C=v.constant(1, 4))
def norm_by_rows(A, C):
    return v.norm(A, 2) <= C * abs(A).sum(axis=1).max()


BEST = {
    "boettcher_wenzel": math.sqrt(2),
    "pinsker": 2,
    "nesbitt": 1.5,
    "olympiad_2006": 9 * math.sqrt(2) / 32,
    "wirtinger": 2 - 2 * math.cos(math.pi / 13),
    "khintchine": 1 / math.sqrt(2),
    "under_a_hypothesis": (1 + 2 ** (4 / 3)) ** (3 / 4),
    "negativity": 0.5,
    "goemans_williamson": 0.8785672057848516,
    "norm_by_rows": math.sqrt(3),
}

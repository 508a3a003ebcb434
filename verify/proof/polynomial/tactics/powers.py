"""Removes roots exactly: by extracting them, or by raising both sides to a power."""

from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import Polynomial, variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.equations import eliminated
from verify.proof.polynomial.tactics.roots import Root, outermost, roots_of, solved_for
from verify.proof.polynomial.tactics.search import Search, Tactic, UnsuitedError


def by_exact_roots(search: Search, subgoal: Subgoal) -> None:
    """Removes a root whose radicand is a perfect power, such as an absolute value."""
    for root in roots_of(subgoal):
        if root.order > 1 and (value := _exact_root(root)) is not None:
            is_signed = root.order % 2 or subgoal.is_plainly_nonnegative(value)
            cases = [subgoal] if is_signed else search.step(subgoal, rules.split, value)
            for case, sign in zip(cases, (1, -1), strict=False):
                _replace(search, case, root, sign * value)
            return
    raise UnsuitedError


def _exact_root(root: Root) -> Polynomial | None:
    """Returns a polynomial whose power is above · below^(order - 1), and so is ± below times the root."""
    content, factors = (root.above * root.below ** (root.order - 1)).factor()
    size = abs(content).p.root(root.order) * root.below.context().constant(1) / content.q.root(root.order)
    if size**root.order != content or any(exponent % root.order for _, exponent in factors):
        return None
    for q, exponent in factors:
        size *= q ** (exponent // root.order)
    return size


def _replace(search: Search, subgoal: Subgoal, root: Root, value: Polynomial) -> None:
    r, definition = subgoal.ring.gen(root.variable), subgoal.facts[root.fact]
    *halves, subgoal = search.step(subgoal, rules.equation, root.below * r - value)
    for half, sign in zip(halves, (1, -1), strict=True):
        powers = search.advance(half, rules.power, r, sign, root.order)
        search.prove(search.advance(powers, rules.rewrite, root.fact, powers.polynomial / definition.polynomial))
    linear = solved_for(subgoal, len(subgoal.facts) - 1, root.variable)
    assert linear
    search.prove(eliminated(search, subgoal, linear))


def by_powers_of_variables(search: Search, subgoal: Subgoal) -> None:
    """Where a radicand is a monomial, writes its variables as powers, so that the root is a monomial too."""
    roots = roots_of(subgoal)
    for root in roots:
        variables = variables_of(root.above, root.below)
        if root.order == 1 or len(root.above) != 1 or len(root.below) != 1 or not variables:
            continue
        if set(variables) <= subgoal.nonnegative_variables - {other.variable for other in roots}:
            for k in variables:
                if (root.above.degrees()[k] - root.below.degrees()[k]) % root.order:
                    subgoal = search.advance(subgoal, rules.inflate, k, root.order)
            return by_exact_roots(search, subgoal)
    raise UnsuitedError


def by_powers(search: Search, subgoal: Subgoal) -> None:
    """Puts the terms with one root on one side, and raises both sides to its order."""
    p = subgoal.polynomial
    present = [root for root in roots_of(subgoal) if root.order > 1 and p.degrees()[root.variable] > 0]
    kinds = {tuple(term[root.variable] for root in present) for term in p.monoms()}
    options = [
        root
        for root in reversed(outermost(present))
        if len({term[root.variable] for term in p.monoms()} - {0}) == 1 and len(kinds) <= (3 if root.order == 2 else 2)
    ]
    if not options:
        raise UnsuitedError

    def is_alone_on_its_side(root: Root) -> bool:
        above, rest = divmod(p, subgoal.ring.gen(root.variable))
        return any(all(map(subgoal.is_plainly_nonnegative, (x * above, -x * rest))) for x in (1, -1))

    root = max(options, key=is_alone_on_its_side)
    r = subgoal.ring.gen(root.variable)

    def with_larger_side(sign: int) -> Tactic:
        return lambda search, subgoal: search.prove(search.advance(subgoal, rules.power, r, sign, root.order))

    def by_sign_of_rest(search: Search, subgoal: Subgoal) -> None:
        """If the terms with the root are at least 0, only the case in which the others are not needs the power."""
        if not subgoal.is_plainly_nonnegative(p // r):
            raise UnsuitedError
        easy, hard = search.step(subgoal, rules.split, p % r)
        search.prove(search.advance(easy, rules.bound, r, 1, 0 * r, r**0))
        with_larger_side(1)(search, hard)

    likely = 1 if (p // r).leading_coefficient() > 0 else -1
    search.first_of(subgoal, (with_larger_side(likely), 0.8), (with_larger_side(-likely), 0.8), (by_sign_of_rest, 1))

import math

import pytest

import verify as v
from verify.problem import Problem
from verify.proof.methods import StuckError, method_called


@pytest.fixture(scope="session")
def goal_of():
    return lambda function, **domains: Problem.of(v.claim(**domains)(function).parts[0], {}).goal


@pytest.fixture(scope="session")
def certificate_by():
    """A method's certificate, which its checker has to accept; or None. No search goes first."""

    def find(name, goal, seconds=1):
        method = method_called(name)
        try:
            certificate = method.propose(goal, seconds, math.inf) if method.suits(goal) else None
        except StuckError:
            return None
        if certificate is not None:
            method.check(goal, certificate)
        return certificate

    return find

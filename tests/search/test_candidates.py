"""Inputs that a claim proposes itself."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verify as v
from verify.backends.tape import Tape
from verify.domains.domain import Parameters
from verify.tracing.placeholders import program_of

DOMAINS = [
    *(v.real(-1, 2), v.grid(0, 1, 5), v.ball(3, 1), v.simplex(3), v.unit_vector(2, complex=True), v.hermitian(2)),
    *(v.psd(2, max_trace=3), v.density(3, complex=True), v.unitary(2), v.channel(2), v.sequence(v.matrix(2, 3), 2)),
]


@pytest.mark.parametrize("domain", DOMAINS, ids=str)
@given(st.data())
def test_a_members_parameters_build_it_again(domain, data):
    member = np.array(data.draw(v.strategy(domain)), complex)
    built = v.array(domain.build(Parameters(), domain.resolve({})))
    tape = Tape(program_of([built.real, built.imag], rigorous=False))
    real, imag = tape(domain.parameters_of(member)[:, None]).reshape(2, *member.shape)
    np.testing.assert_allclose(real + 1j * imag, member, atol=1e-9)


@pytest.mark.parametrize(("proposed", "verdict"), [(0.123456789, "refuted"), (0.9, "survived"), (2, "error")])
def test_a_candidate_is_trusted_no_more_than_a_sample(proposed, verdict):
    @v.claim(x=v.real(0, 1), candidates=lambda: [{"x": proposed}], strategies=["proposed", "aimed"])
    def needle(x):
        return v.where(x == 0.123456789, 1, 0) <= 0

    assert v.check(needle, samples=1000, jobs=1, seed=0).verdict == verdict

"""Statements from quantum information."""

import verify as v

STATE = v.density("n", complex=True)


@v.claim(rho=STATE, sigma=STATE, tau=STATE, n=[2, 3])
def bures_angle_is_a_metric(rho, sigma, tau):
    """The triangle inequality holds for arccos F."""
    return v.arccos(v.fidelity(rho, tau)) <= v.arccos(v.fidelity(rho, sigma)) + v.arccos(v.fidelity(sigma, tau))


@v.claim(rho=v.density(9), expect="refuted")
def ppt_passes_realignment(rho):
    """A state of two qutrits whose partial transpose is positive has a realignment of trace norm at most 1."""
    v.assume(v.loewner_le(0, v.partial_transpose(rho, [3, 3], 1)))
    return v.norm(rho.reshape(3, 3, 3, 3).transpose(0, 2, 1, 3).reshape(9, 9), "nuc") <= 1

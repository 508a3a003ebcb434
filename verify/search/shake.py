"""The former name of `verify.search.perturbation`, for `conclusion.py`."""

from verify.search.perturbation import perturbed

__all__ = ["perturbed"]

"""The statements of "Learning Eigenvectors for Free". They are listed and run in this order, the paper's."""

# ruff: noqa: F401, I001
from conjectures.eigenvectors.claims.laplace import theorem1
from conjectures.eigenvectors.claims.kt import theorem2, lemma1
from conjectures.eigenvectors.claims.lsm import theorem3
from conjectures.eigenvectors.claims.conjectures import conjecture1
from conjectures.eigenvectors.claims.conjectures import conjecture2_as_printed, conjecture2, conjecture3
from conjectures.eigenvectors.claims.conjectures import floored_kt

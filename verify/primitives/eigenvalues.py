"""The eigenvalues of any square matrix."""

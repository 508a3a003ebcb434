"""The eigenvalues of any square matrix, and the roots of a polynomial."""

__all__: list[str] = []

"""When an approximate arithmetic takes an eigenvalue for zero, in units of its rounding error.

Singular matrices are the usual case here, and their square roots and entropies must not come out undefined.
"""

FLOAT_EPSILON = 2.0**-52
WIDE_EPSILON = 2.0**-101
NEGATIVE_NOISE = 64  # relative to the whole matrix
POSITIVE_NOISE = 2  # times n, and relative only to the entries that the eigenvector touches
LARGEST_GRADED = 8  # in a larger matrix, plain floats take every eigenvector to touch all of it, which is much faster

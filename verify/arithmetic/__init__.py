"""The kinds of number that a claim is computed in, and their kernels. Nothing here knows what a claim is."""

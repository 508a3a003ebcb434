"""Three ways to run a program: floats look, mpmath cross-checks, balls decide."""

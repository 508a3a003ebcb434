"""Matrix Lunch: is this inequality false? Floats look, mpmath cross-checks, and ball arithmetic decides."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)  # the names are in __init__.pyi

"""Integrals and suprema over one real variable."""

__all__: list[str] = []

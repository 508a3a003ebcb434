"""Integrals and suprema over one real variable."""

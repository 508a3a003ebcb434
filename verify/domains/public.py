"""The public domains."""

__all__: list[str] = []

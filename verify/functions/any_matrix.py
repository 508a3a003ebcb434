"""The exponential and the permanent of any square matrix."""

__all__: list[str] = []

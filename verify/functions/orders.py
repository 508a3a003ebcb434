"""Majorization, and what a witness shows besides the inputs."""

__all__: list[str] = []

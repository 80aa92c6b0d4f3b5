"""Environments for reinforcement learning, one module for each version."""

__all__: list[str] = []

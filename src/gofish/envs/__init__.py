"""Environments for reinforcement learning, one module for each version."""

__all__ = ["go_fish_v0"]

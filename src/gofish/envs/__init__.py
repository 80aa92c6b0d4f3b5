"""Environments for reinforcement learning, one module for each version."""

"""Fingers and keys, turned into presses."""

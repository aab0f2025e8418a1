"""Screens that are opened from many places."""

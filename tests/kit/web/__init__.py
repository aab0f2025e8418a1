"""Driving the built site in real browsers."""

"""Ferjekøen: a property-trading board game for one touchscreen."""

VERSION = "2.0.0"

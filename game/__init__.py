"""Ferjekøen: a property-trading board game for one touchscreen."""

"""Choosing and making boards."""

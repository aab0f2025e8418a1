"""Boards on their way in and out: tables that people keep, and the one file that holds a whole board."""

"""The screen: the only part of the program that imports pygame."""

"""The languages, and the game put into their words."""

from game.text.language import DEFAULT, Language, codes, load, money

__all__ = ["DEFAULT", "Language", "codes", "load", "money"]

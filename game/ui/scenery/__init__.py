"""The fjord."""

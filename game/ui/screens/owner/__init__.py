"""The owner's page, and the PIN before it."""

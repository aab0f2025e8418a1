"""The screens and all that decides what they show. It is the same on every front end."""

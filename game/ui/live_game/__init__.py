"""A match as it is played at this screen."""

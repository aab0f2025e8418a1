"""What a player does in Handling."""

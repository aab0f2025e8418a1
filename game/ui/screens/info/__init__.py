"""What a player looks up, and that changes nothing."""

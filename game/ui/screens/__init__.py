"""The scenes and sheets, grouped by what they are for."""

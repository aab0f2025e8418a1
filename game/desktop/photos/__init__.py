"""Finding photos, and making thumbnails of them in a process of its own."""

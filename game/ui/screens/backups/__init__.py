"""Making and opening backups, and getting things back from the bin."""

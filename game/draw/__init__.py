"""Pictures as plain data. This package knows no game and no platform."""

"""The front end for a window or a kiosk: all use of pygame, Pillow, subprocesses and file locks."""

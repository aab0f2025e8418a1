"""The virtual machine that `tools/check_kiosk.py` boots the kiosk package in."""

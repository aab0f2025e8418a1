"""The state machine that `tools/fuzz.py` and the tests of the rules share."""

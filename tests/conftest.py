import os

# Tests that want a real window start a process of their own, without these.
os.environ.update(SDL_VIDEODRIVER=os.environ.get("TEST_SCREEN", "dummy"), SDL_AUDIODRIVER="dummy")
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
pytest_plugins = ["tests.kit.fixtures"]

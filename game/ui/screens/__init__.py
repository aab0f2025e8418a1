"""The scenes and sheets, one topic a module."""

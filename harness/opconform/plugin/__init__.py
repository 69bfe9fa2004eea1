"""The pytest plugin: a thin layer on the engine."""

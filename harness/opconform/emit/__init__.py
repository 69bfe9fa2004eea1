"""Writes source files: generated tests, exports, reproducers and starting specs.

Generated tests state scenarios, and need opconform to run. Exports and reproducers hold single
cases with the reference's answers, and need only the backend; `standalone` writes those.
"""

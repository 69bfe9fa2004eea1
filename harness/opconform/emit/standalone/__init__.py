"""Writes cases as tests that run without opconform. Exports and reproducers are made of them."""

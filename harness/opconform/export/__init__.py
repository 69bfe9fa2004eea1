"""Cases as tests that need no opconform: GoogleTest and plain pytest."""

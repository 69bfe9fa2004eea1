"""Record what the reference says, and judge the candidate by it. It imports no pytest."""

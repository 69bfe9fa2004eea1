"""Present stored results."""

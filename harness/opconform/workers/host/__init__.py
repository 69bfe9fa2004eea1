"""Holds the harness's side: choosing a backend, starting it, and pinning its deaths on cases."""

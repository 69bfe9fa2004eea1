"""Runs torch: eagerly on any device, traced with symbolic sizes, or compiled."""

"""Tests the kernels of ExecuTorch's runtime, each through a program of one instruction."""

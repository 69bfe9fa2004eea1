"""ExecuTorch: the kernels of its runtime, each called through a program of one instruction."""

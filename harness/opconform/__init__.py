"""Find where a re-implementation of PyTorch's operators differs from torch.

The public Python interfaces are `opconform.testing`, which generated tests import, and the
module protocol for backends in docs/own-backend.md. Everything else is private.
"""

__version__ = "0.1.0"

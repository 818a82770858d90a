"""Where tensors live, and in which precision."""

from contextlib import AbstractContextManager
from typing import Any

import torch


def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")


def fast_dtype(device: torch.device) -> torch.dtype:
    """The 16-bit type that the device multiplies natively, else float32."""
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported() else torch.float16
    if device.type == "mps":
        return torch.float16
    found = torch.cpu.get_capabilities()
    return torch.bfloat16 if found.get("avx512_bf16") or found.get("amx_bf16") else torch.float32


def mixed_precision(device: torch.device) -> AbstractContextManager[Any]:
    """Autocast on an accelerator. On a CPU our layers wait for memory, and casting only adds."""
    return torch.autocast(device.type, fast_dtype(device), enabled=device.type != "cpu")

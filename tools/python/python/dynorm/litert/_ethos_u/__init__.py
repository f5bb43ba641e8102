"""What the target "ethos-u" adds to "micro". Vela itself tells what the NPU runs."""

"""How the trained levels think, as kernels of `partners.engine`: compiled, or run as they stand."""

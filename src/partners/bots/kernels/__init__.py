"""The trained levels as kernels of `partners.engine`: compiled, or run as they stand."""

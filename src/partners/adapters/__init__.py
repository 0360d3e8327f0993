"""Partners for research frameworks: `adapters.pettingzoo` and `adapters.openspiel`."""

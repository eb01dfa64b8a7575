"""The runtime under the agents. It never imports `agents`, `tools` or `worker`."""

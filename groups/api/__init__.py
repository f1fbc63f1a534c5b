"""The routes about groups: a file for each resource."""

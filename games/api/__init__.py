"""Thin views and their named shapes: a file for each resource."""

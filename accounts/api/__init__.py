"""The routes of accounts: a file for each resource."""

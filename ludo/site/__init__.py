"""What the whole service shares: errors, parsing, paging, limits and waiting."""

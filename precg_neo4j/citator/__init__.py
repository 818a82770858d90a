"""Links between cases, and how each was treated."""

"""From a query to explained hits."""

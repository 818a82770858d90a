"""From files to clean judgments with their headers and references."""

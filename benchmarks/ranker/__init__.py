"""Makes the ranking's shipped files from the supreme-court corpus: python -m benchmarks.ranker."""

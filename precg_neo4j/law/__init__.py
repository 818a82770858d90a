"""What the text of a judgment means: references, courts, sentences and treatment."""

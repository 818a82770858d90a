"""The PRecG model, its training and its vectors."""

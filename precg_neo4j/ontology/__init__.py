"""The classes of entity and the relations allowed between them."""

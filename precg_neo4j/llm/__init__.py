"""Talking to language models: Ollama, or any LangChain chat model."""

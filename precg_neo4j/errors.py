"""Every error that the product raises on purpose. Each names the cause, and its hint the fix."""


class PrecgError(Exception):
    """The root of our errors."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}\nHint: {self.hint}" if self.hint else self.message


class UsageError(PrecgError):
    """The call itself is wrong. The command exits with status 2."""


class InputError(PrecgError):
    """A file or text cannot be read."""


class LimitError(InputError):
    """Input is past a stated limit."""


class NotFoundError(PrecgError):
    """The collection holds no such thing."""


class SettingsError(PrecgError):
    """precg.toml cannot be used."""


class PluginError(PrecgError):
    """A plugin is registered twice, cannot be loaded or has changed."""


class OntologyError(PrecgError):
    """An ontology is not consistent."""


class ModelError(PrecgError):
    """A model is missing, unreachable or gave a bad reply."""


class ServerError(PrecgError):
    """Neo4j cannot be fetched, started or reached."""


class StoreError(PrecgError):
    """The database refused a statement, or holds something that we cannot use."""

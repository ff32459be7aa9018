"""Content as TOML, and the readers that turn it into setups."""

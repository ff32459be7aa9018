"""Villages, towns, farms and crowds."""

"""Many races at once, their measures and their targets."""

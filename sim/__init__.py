"""Rules and physics: no pygame, no files, no clock."""

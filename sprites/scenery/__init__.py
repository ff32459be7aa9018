"""Small pictures of things that stand still beside a road race."""

"""The panels that go over the picture."""

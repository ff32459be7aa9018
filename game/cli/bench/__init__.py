"""What `derny bench` measures. Each probe runs in a process of its own, so that it starts cold."""

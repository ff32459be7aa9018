"""The keirin career. It hands out setups and takes back results, and never steps a race itself."""

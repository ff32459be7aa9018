"""The velodrome's five modes, and what they share: cameras, panels, options, labs and benches."""

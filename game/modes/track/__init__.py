"""What every velodrome race shows: cameras, the minimap and the dashboard."""

"""Many riders on a real road, each with the handling of one: shelter, following, room, contact and falls."""

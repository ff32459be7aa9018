"""What the player can do in a race: the keys, the radio, and taking the bars."""

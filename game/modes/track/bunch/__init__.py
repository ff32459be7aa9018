"""What the keirin, the match sprint and the elimination share on screen."""

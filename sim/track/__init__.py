"""The velodrome, sprinters' legs and the races ridden with them."""

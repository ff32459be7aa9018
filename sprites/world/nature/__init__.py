"""What covers the land: ground, fields, water, woods and rocks."""

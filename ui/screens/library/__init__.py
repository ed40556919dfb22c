"""The library of prepared scenes and opponents, and the fields that every kind of scene is prepared with."""

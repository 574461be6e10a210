"""The routine of every solve: singles, intersections and subsets."""

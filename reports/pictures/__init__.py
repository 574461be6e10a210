"""From a step to a scene, and from a scene to the layers of a picture."""

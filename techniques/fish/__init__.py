"""One digit whose places in some houses all lie in as many others."""

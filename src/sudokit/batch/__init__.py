"""Long batches: in order, in flat memory, in this process, on all cores or on a cluster."""

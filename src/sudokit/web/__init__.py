"""The site that `sudokit serve` runs. Workers import this package too, so it imports nothing itself."""

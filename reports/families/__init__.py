"""What each family of techniques says of a step. `sudokit.reports.wording` has the contract."""

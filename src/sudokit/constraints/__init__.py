"""The built-in kinds of constraint, each in a short file. docs/plugins.md says how to add one."""

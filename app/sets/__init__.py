"""Card sets that people bring: reading their files, and keeping the sets under a link."""

"""What all HTTP routes share: guards, limits, errors, addresses, static files and health."""

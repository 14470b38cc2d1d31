"""The server behind `stacko serve`. Its promise is its routes and protocol, not these modules."""

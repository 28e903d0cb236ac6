//! Walking a finished map.

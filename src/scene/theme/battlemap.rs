//! The roles of battlemaps.

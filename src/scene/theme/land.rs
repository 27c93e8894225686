//! The roles of terrains, features and maps.

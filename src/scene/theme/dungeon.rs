//! The roles of dungeon plans.

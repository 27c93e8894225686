//! The roles of figures and counters.

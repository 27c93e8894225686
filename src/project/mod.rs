//! Settings text to jobs, and jobs to files.

pub mod jobs;
pub mod render;
pub mod report;
mod saved;
pub mod schema;
pub mod templates;

//! The tests that use hexpress from outside. They are one binary, which links far sooner than many.
#![allow(dead_code)]

mod support;

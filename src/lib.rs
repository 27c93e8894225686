//! Turns a short YAML file into things that a tabletop gamer prints, cuts out and plays on.
#![allow(dead_code, unused_imports)]

mod art;
mod dice;
mod export;
mod geometry;
mod land;
mod named;
mod names;
mod scene;
mod text;

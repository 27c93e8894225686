//! The tests that use hexpress from outside. They are one binary, which links far sooner than many.
#![allow(dead_code)]

mod battlemap;
mod commands;
mod counter_files;
mod counters;
mod crawls;
mod dungeon;
mod folder;
mod formats;
mod geomorphs;
mod hexmap;
mod pages;
mod rooms;
mod settings;
mod support;
mod tiles;

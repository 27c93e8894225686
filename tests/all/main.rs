//! The tests that use hexpress from outside. They are one binary, which links far sooner than many.

mod any_settings;
mod battlemap;
mod browser;
mod commands;
mod counter_files;
mod counters;
mod crawls;
mod dungeon;
mod folder;
mod formats;
mod geomorphs;
mod hexmap;
mod hexmap_players;
mod lettering;
mod manual;
mod pages;
mod pictures;
mod promises;
mod rooms;
mod secrets;
mod settings;
mod spreadsheets;
mod support;
mod text_mapper;
mod tiles;
mod workbooks;

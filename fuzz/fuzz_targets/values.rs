//! Lengths, numbers, papers, colours, coordinates and ranges.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let value = format!("'{}'", text.replace('\'', "''").replace(['\n', '\r'], " "));
    // The unknown key stops the run once every value is read.
    let settings = "
stop: here
jobs:
  - {kind: tiles, size: V, paper: V, count: V, features: V, print: V, reroll: V, name: V, palette: {river: V}}
  - {kind: hexmap, hex: V, reveal: [V], hexes: {V: forest}, rivers: [[V, A1]]}
";
    hexpress_fuzz::run(&settings.replace('V', &value), false);
});

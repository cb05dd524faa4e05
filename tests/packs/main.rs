//! Making packs: the checker, `check`, `new` and the tutorial.

mod brute_force;
mod commands;
mod floors;
mod planted;
mod random;
mod scale;
mod shell;
mod sketch;
mod tutorial;

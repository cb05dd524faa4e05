//! Gives the game somewhere to print on Windows, where it is built to open no console of its own.

use std::io;
use std::os::windows::io::AsRawHandle;

use winsafe::prelude::Handle;
use winsafe::{AttachConsole, HWND, PidParent, co};

/// Prints to the terminal that started the program, if one did. Call it before printing anything.
pub fn attach() {
    let _ = AttachConsole(PidParent::Parent);
}

/// Shows an error in a message box if there is nowhere to print it, as after a double click.
pub fn show_unprintable(result: &anyhow::Result<()>) {
    if let Err(error) = result
        && io::stderr().as_raw_handle().is_null()
    {
        let _ = HWND::NULL.MessageBox(&format!("{error:#}"), "Emberwick", co::MB::ICONERROR);
    }
}

//! The ways in which the system asks a program to end, each of which must lead to a last save.

use std::io;

/// Waits for Ctrl-C, Ctrl-\, the signal that stops a service, or the closing of the terminal.
#[cfg(unix)]
pub async fn end_asked() -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut quit = signal(SignalKind::quit())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Catching this signal would undo `nohup`.
    let mut hangup = if ignores_hangup() { None } else { Some(signal(SignalKind::hangup())?) };
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = quit.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
        Some(()) = async { hangup.as_mut()?.recv().await } => Ok(()),
    }
}

/// Whether the program was started with SIGHUP ignored, as `nohup` does.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        // SIGHUP is signal 1, the lowest bit.
        Some(mask) => mask & 1 != 0,
        // Only Linux has that file. Elsewhere, `nohup` shows by taking the output off the terminal.
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

/// Waits for Ctrl-C, Ctrl-Break, the closing of the console, logging off or shutting down. After
/// the last three, tokio keeps Windows waiting, which allows about five seconds to save.
#[cfg(windows)]
pub async fn end_asked() -> io::Result<()> {
    use tokio::signal::windows;
    let mut interrupt = windows::ctrl_c()?;
    let mut ctrl_break = windows::ctrl_break()?;
    let mut close = windows::ctrl_close()?;
    let mut logoff = windows::ctrl_logoff()?;
    let mut shutdown = windows::ctrl_shutdown()?;
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = ctrl_break.recv() => Ok(()),
        _ = close.recv() => Ok(()),
        _ = logoff.recv() => Ok(()),
        _ = shutdown.recv() => Ok(()),
    }
}

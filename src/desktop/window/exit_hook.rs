//! Runs a last task when C code ends the process.
//!
//! When the X server goes away, Xlib calls `exit` from inside winit's loop, so nothing returns or
//! unwinds. glibc's `exit` does drop the calling thread's thread-locals.

use std::cell::Cell;

struct Hook(Cell<Option<Box<dyn FnOnce()>>>);

impl Drop for Hook {
    fn drop(&mut self) {
        if let Some(task) = self.0.take() {
            task();
        }
    }
}

thread_local! {
    static HOOK: Hook = const { Hook(Cell::new(None)) };
}

/// Has `task` run when this thread ends the process.
pub fn at_exit(task: impl FnOnce() + 'static) {
    HOOK.with(|hook| hook.0.set(Some(Box::new(task))));
}

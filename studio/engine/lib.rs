//! The engine for the studio's workers. They write a request into one buffer, call, and read the answer from it.
//!
//! Each message is JSON followed by bytes: a file, or the pixels of a picture.

mod easel;
mod pictures;
mod session;

use std::cell::RefCell;

use self::session::Session;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::new(Session::new());
}

#[link(wasm_import_module = "studio")]
unsafe extern "C" {
    /// Tells the page how many of a job's pages are done.
    safe fn progress(done: usize, total: usize);
    /// Tells it that the engine is about to stop because of a fault of its own.
    safe fn panicked();
    /// Hands over an answer, which is gone when this returns.
    safe fn answer(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize);
    /// Hands over one file of an answer.
    safe fn file(path: *const u8, path_length: usize, bytes: *const u8, bytes_length: usize);
}

fn hand_over(path: &str, bytes: &[u8]) {
    file(path.as_ptr(), path.len(), bytes.as_ptr(), bytes.len());
}

/// Where to write a request of this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn studio_reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers the request, whose JSON has this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn studio_call(json_length: usize) {
    std::panic::set_hook(Box::new(|_| panicked()));
    let request = BUFFER.take();
    let (json, bytes) = request.split_at(json_length);
    let (json, bytes) = SESSION.with_borrow_mut(|session| session.answer(json, bytes));
    let json = json.to_string();
    answer(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
}

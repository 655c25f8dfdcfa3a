//! Files and text that C is given to keep.

use std::ffi::{c_char, c_void};

use crate::handle::Handle;

/// A file's bytes or some text, which last until `handle` is freed.
#[derive(Default)]
#[repr(C)]
pub struct Bytes {
    /// A NUL follows them, so text can be used as a string.
    data: *const c_char,
    /// How many there are, without the NUL.
    size: usize,
    /// What to give to `bf_free`.
    handle: *mut c_void,
}

impl Bytes {
    pub(crate) fn new(bytes: impl Into<Vec<u8>>) -> Self {
        let mut bytes = bytes.into();
        let size = bytes.len();
        bytes.push(0);
        Self { data: bytes.as_ptr().cast(), size, handle: Handle::new(bytes).erased() }
    }
}

//! Error codes and their messages, and the guard that keeps a panic from reaching C.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use bossforge::{AnyRefusal, action, turn};

use crate::label::{Lang, c_string};
use crate::pointer::Unchecked;

/// How a call went. One that fails has changed no game, and `bf_error_message` says why it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum Code {
    /// It worked.
    Ok,
    /// A pointer or a handle is null.
    NullPointer,
    /// A handle has been freed, or never was one.
    StaleHandle,
    /// A handle is of another kind of thing, or of another kind of game.
    WrongKind,
    /// An argument is out of range, or cannot be read.
    BadArgument,
    /// A pack, bundle, save or replay does not load, or a game cannot start as it was asked to.
    BadData,
    /// The rules do not allow this input now.
    Refused,
    /// A bug in Bossforge. The game that it happened in can only be freed.
    Panic,
}

pub(crate) type Fallible<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) struct Failure {
    code: Code,
    en: CString,
    ko: Option<CString>,
}

thread_local! {
    static LATEST: RefCell<Option<Failure>> = const { RefCell::new(None) };
}

impl Failure {
    pub(crate) fn new(code: Code, message: impl ToString) -> Self {
        Self { code, en: c_string(&message.to_string()), ko: None }
    }

    pub(crate) fn bad_argument(message: impl ToString) -> Self {
        Self::new(Code::BadArgument, message)
    }

    fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Self::new(Code::Panic, format_args!("a bug in Bossforge: {text}"))
    }
}

impl From<bossforge::Error> for Failure {
    fn from(error: bossforge::Error) -> Self {
        let ko = Some(c_string(&error.say(bossforge::Lang::Ko)));
        Self { ko, ..Self::new(Code::BadData, error) }
    }
}

impl From<AnyRefusal> for Failure {
    fn from(refusal: AnyRefusal) -> Self {
        let is_unreadable = matches!(refusal, AnyRefusal::Unreadable(_));
        Self::new(if is_unreadable { Code::BadArgument } else { Code::Refused }, refusal)
    }
}

macro_rules! refusals {
    ($($refusal:ty),+) => {$(
        impl From<$refusal> for Failure {
            fn from(refusal: $refusal) -> Self {
                Self::new(Code::Refused, refusal)
            }
        }
    )+};
}

refusals!(turn::Refusal, turn::RunRefusal, action::Refusal);

/// Runs the body of an exported function. A panic poisons the game that it happens in, so nothing
/// that it has left half done is seen again.
pub(crate) fn guard(body: impl FnOnce() -> Fallible) -> Code {
    let result = catch_unwind(AssertUnwindSafe(body));
    match result.unwrap_or_else(|payload| Err(Failure::of_panic(&*payload))) {
        Ok(()) => Code::Ok,
        Err(failure) => {
            let code = failure.code;
            // A thread that is ending has nowhere to keep the message.
            _ = LATEST.try_with(|latest| latest.replace(Some(failure)));
            code
        }
    }
}

/// Why this thread's latest failed call failed. It is never null, and lasts until the next one
/// fails. Only the messages of bad data come in Korean.
#[unsafe(no_mangle)]
pub extern "C" fn bf_error_message(lang: Unchecked<Lang>) -> *const c_char {
    let text = |failure: &Failure| {
        let korean = failure.ko.as_ref().filter(|_| lang.number() == Lang::Ko as i32);
        korean.unwrap_or(&failure.en).as_ptr()
    };
    let latest = LATEST.try_with(|latest| latest.borrow().as_ref().map(text));
    latest.ok().flatten().unwrap_or(c"".as_ptr())
}

/// The library's version. Use it only with the header that has the same `BF_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn bf_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handle::{Handle, bf_free};
    use crate::pack::Pack;

    #[test]
    fn a_panic_becomes_an_error_and_spoils_only_what_it_happened_in() {
        let pack =
            bossforge::Pack::from_toml("format = 1\nrules = 'boss'\nenemy.a.hp = 1").unwrap();
        let [spoilt, sound] = [(); 2].map(|()| Handle::new(Pack(pack.clone())));

        assert_eq!(guard(|| spoilt.with(|_| panic!("on purpose"))), Code::Panic);
        let message = LATEST.with_borrow(|latest| latest.as_ref().unwrap().en.clone());
        assert_eq!(message.to_str(), Ok("a bug in Bossforge: on purpose"));

        assert_eq!(guard(|| spoilt.with(|_| Ok(()))), Code::Panic);
        assert_eq!(guard(|| sound.with(|_| Ok(()))), Code::Ok);
        assert_eq!(bf_free(spoilt.erased()), Code::Ok);
    }
}

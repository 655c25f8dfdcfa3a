//! Handles. C has them as pointers, but each is a number in a table and is never followed, so a
//! stale or made-up one is an error and not a crash.

use std::any::{Any, type_name};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};

use crate::error::{Code, Failure, Fallible, guard};

struct Table {
    /// Each is a `Mutex` of what its handle names.
    things: BTreeMap<usize, Arc<dyn Any + Send + Sync>>,
    latest: usize,
}

/// Nothing that can panic runs under this lock, so poison means nothing.
static TABLE: RwLock<Table> = RwLock::new(Table { things: BTreeMap::new(), latest: 0 });

#[repr(transparent)]
pub(crate) struct Handle<T>(*mut c_void, PhantomData<T>);

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> Default for Handle<T> {
    fn default() -> Self {
        Self(std::ptr::null_mut(), PhantomData)
    }
}

impl<T: Send + 'static> Handle<T> {
    pub(crate) fn new(thing: T) -> Self {
        let mut table = TABLE.write().unwrap_or_else(PoisonError::into_inner);
        // A number comes round again only on a 32-bit machine, after four billion handles.
        let mut number = table.latest.wrapping_add(1);
        while number == 0 || table.things.contains_key(&number) {
            number = number.wrapping_add(1);
        }
        table.latest = number;
        table.things.insert(number, Arc::new(Mutex::new(thing)));
        Self(std::ptr::without_provenance_mut(number), PhantomData)
    }

    pub(crate) fn erased(self) -> *mut c_void {
        self.0
    }

    /// Lends the thing. If another thread frees it meanwhile, it lasts until `body` returns.
    pub(crate) fn with<R>(self, body: impl FnOnce(&mut T) -> Fallible<R>) -> Fallible<R> {
        body(&mut *lock(&*self.find()?)?)
    }

    /// Lends two things. They are locked in a fixed order, so that threads cannot deadlock.
    pub(crate) fn with_other(
        self,
        other: Self,
        body: impl FnOnce(&mut T, &T) -> Fallible,
    ) -> Fallible {
        match self.0.cmp(&other.0) {
            std::cmp::Ordering::Less => self.with(|own| other.with(|other| body(own, other))),
            std::cmp::Ordering::Greater => other.with(|other| self.with(|own| body(own, other))),
            std::cmp::Ordering::Equal => Err(Failure::bad_argument("both handles are the same")),
        }
    }

    fn find(self) -> Fallible<Arc<Mutex<T>>> {
        let failure = |code, fault| {
            let kind = type_name::<T>().rsplit("::").next().unwrap_or_default().to_lowercase();
            Failure::new(code, format_args!("the handle of the {kind} {fault}"))
        };
        if self.0.is_null() {
            return Err(failure(Code::NullPointer, "is null"));
        }
        let table = TABLE.read().unwrap_or_else(PoisonError::into_inner);
        let thing = table.things.get(&self.0.addr()).cloned();
        let thing = thing.ok_or_else(|| failure(Code::StaleHandle, STALE))?;
        thing.downcast().map_err(|_| failure(Code::WrongKind, "names another kind of thing"))
    }
}

const STALE: &str = "has been freed, or never was one";

fn lock<T>(thing: &Mutex<T>) -> Fallible<MutexGuard<'_, T>> {
    let message = "an earlier call hit a bug in Bossforge, so this can only be freed";
    thing.lock().map_err(|_| Failure::new(Code::Panic, message))
}

/// Frees any handle: a pack, a game, a replay or the `handle` of bytes. They can be freed in any
/// order, and null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn bf_free(handle: *mut c_void) -> Code {
    guard(|| {
        let mut table = TABLE.write().unwrap_or_else(PoisonError::into_inner);
        let thing = table.things.remove(&handle.addr());
        drop(table);
        if thing.is_none() && !handle.is_null() {
            return Err(Failure::new(Code::StaleHandle, format_args!("the handle {STALE}")));
        }
        Ok(())
    })
}

/// How many handles have not been freed, for finding leaks.
#[unsafe(no_mangle)]
pub extern "C" fn bf_live_handles() -> usize {
    TABLE.read().unwrap_or_else(PoisonError::into_inner).things.len()
}

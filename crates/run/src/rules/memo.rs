//! A place for what tools work out from the tables, so that they do so only once.

use std::any::Any;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// No rule reads it.
#[derive(Debug, Default)]
pub struct Memo(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

impl Memo {
    /// The value for a key. Whoever else asks for that key meanwhile waits for `make`.
    pub fn get<K, V>(&self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V>
    where
        K: PartialEq + Send + Sync + 'static,
        V: Send + Sync + 'static,
    {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut entries =
            all.iter().filter_map(|it| it.clone().downcast::<(K, OnceLock<_>)>().ok());
        let entry = entries.find(|entry| entry.0 == key).unwrap_or_else(|| {
            let entry = Arc::new((key, OnceLock::new()));
            all.push(entry.clone());
            entry
        });
        drop(all);
        entry.1.get_or_init(|| Arc::new(make(&entry.0))).clone()
    }
}

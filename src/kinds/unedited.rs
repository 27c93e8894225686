//! What a job rolls before its edits are laid over it. It is handed on from one reading of the settings to the next, so
//! that a stroke of a brush rolls nothing again.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use crate::settings::Description;

pub struct Unedited {
    /// The only keys that it does not depend on.
    pub later_keys: Vec<&'static str>,
    rolled: OnceLock<Arc<dyn Any + Send + Sync>>,
}

impl Unedited {
    pub fn before(later_keys: &[&Description]) -> Self {
        Self { later_keys: later_keys.iter().map(|key| key.name).collect(), rolled: OnceLock::new() }
    }

    pub fn get<T: Any + Send + Sync>(&self, roll: impl FnOnce() -> T) -> &T {
        self.rolled.get_or_init(|| Arc::new(roll())).downcast_ref().expect("a kind always rolls the same type")
    }

    /// From a job that differs only in its later keys.
    pub fn take_over(&self, earlier: &Self) {
        if let Some(rolled) = earlier.rolled.get() {
            self.rolled.get_or_init(|| rolled.clone());
        }
    }
}

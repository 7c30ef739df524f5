//! How work that ends between frames gets noticed.

use std::sync::Arc;

/// Asks the user interface to run another frame. It may be called from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

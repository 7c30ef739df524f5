//! A loaded recording as something that runs are held to.

use std::sync::Arc;

use super::arguments::Loaded;
use crate::cli::terminal::Failure;
use crate::study::compare::Observed;

/// A run has to be filmed at the recording's rate, so that must be known.
pub fn observed(loaded: Loaded) -> Result<Observed, Failure> {
    if !loaded.has_rate {
        return Err(Failure::usage("the files give no frame rate; give it with --fps"));
    }
    Ok(Observed { raw: Arc::new(loaded.raw), cleaning: loaded.cleaning, clean: Arc::new(loaded.clean) })
}

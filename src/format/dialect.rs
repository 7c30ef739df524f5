//! The RON that scene files are written in.

use ron::Options;
use ron::extensions::Extensions;

/// With this extension `Rock(position: ...)` needs no second pair of brackets.
pub fn ron_options() -> Options {
    Options::default().with_default_extension(Extensions::UNWRAP_VARIANT_NEWTYPES)
}

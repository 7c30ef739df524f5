mod clocks;
mod dialects;
mod files;
mod layouts;
mod numpy;
mod properties;
mod refusals;
mod support;

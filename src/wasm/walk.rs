//! Bindings for walk.

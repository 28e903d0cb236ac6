//! Bindings for pictures.

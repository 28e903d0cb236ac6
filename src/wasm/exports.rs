//! Bindings for exports.

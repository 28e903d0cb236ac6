//! Bindings for work that is done in a worker.

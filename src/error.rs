//! The one error type: which input is at fault, and why.

use std::fmt;

/// The result of anything that takes a caller's input.
pub type Result<T> = std::result::Result<T, Error>;

/// Input that cannot be used. Its message starts with the name of the option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The option or argument at fault, in camel case.
    pub option: String,
    /// A stable name for the kind of fault, for callers who word it themselves.
    pub code: &'static str,
    /// What the option accepts, as the rest of a sentence.
    pub reason: String,
}

impl Error {
    pub(crate) fn new(option: &str, code: &'static str, reason: impl Into<String>) -> Self {
        Self { option: option.to_owned(), code, reason: reason.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.option, self.reason)
    }
}

impl std::error::Error for Error {}

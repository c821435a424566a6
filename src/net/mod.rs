//! Outgoing HTTP, and where it may go.

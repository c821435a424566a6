//! Messages posted to a group's chat.

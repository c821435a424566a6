//! What a command and its call in the API share.

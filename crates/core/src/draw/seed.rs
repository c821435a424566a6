//! Shuffling by sorting on hashes, which anyone can redo with a SHA-256 tool.

use sha2::{Digest, Sha256};

/// The lower-case hex SHA-256 of some bytes.
pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    let mut digits = vec![0; 64];
    // Faster than `hex::encode`, and neither step can fail on 32 bytes.
    let _ = hex::encode_to_slice(Sha256::digest(bytes), &mut digits);
    String::from_utf8(digits).unwrap_or_default()
}

/// Whether a text has the shape of [`sha256`]'s result.
pub fn is_hash(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'))
}

/// The hash that decides one shuffle.
#[derive(Clone, Debug)]
pub struct Seed {
    hex: String,
    prefix: Sha256,
}

impl Seed {
    /// The seed of a deal.
    pub fn of_deal(commitment: &str, value: &str) -> Self {
        Self::hashing(&format!("zozketa-seed/1\n{commitment}\n{value}\n"))
    }

    /// The seed of a game of Drop Out.
    pub fn of_game(text: &str) -> Self {
        Self::hashing(&format!("zozketa-dropout/1\n{text}\n"))
    }

    fn hashing(text: &str) -> Self {
        let hex = sha256(text);
        let prefix = Sha256::new().chain_update(&hex).chain_update("\n");
        Self { hex, prefix }
    }

    pub fn hex(&self) -> &str {
        &self.hex
    }

    /// A line's place in the shuffle. The bytes sort as their hex does.
    pub fn key(&self, line: &str) -> [u8; 32] {
        self.prefix.clone().chain_update(line).chain_update("\n").finalize().into()
    }
}

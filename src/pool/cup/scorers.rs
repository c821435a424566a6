//! Which spellings of one team's scorers are one person.

/// One team's scorers, sorted into people.
pub struct People {
    /// For each spelling, the position of the one that stands for its person.
    pub of: Vec<usize>,
    /// Pairs of such positions that may or may not be one person.
    pub doubtful: Vec<(usize, usize)>,
}

/// The spellings are distinct, and all from one team.
pub fn people(spellings: &[&str]) -> People {
    People { of: (0..spellings.len()).collect(), doubtful: Vec::new() }
}

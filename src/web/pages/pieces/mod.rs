//! Parts that several pages hold. Each is a template of its own.

mod bracket;
mod chart;
mod fairness;
mod finale;
mod glance;
mod own_card;
mod player_table;
mod points_grid;

pub use bracket::BracketTree;
pub use chart::Chart;
pub use fairness::Fairness;
pub use finale::Finale;
pub use glance::Glance;
pub use own_card::OwnCard;
pub use player_table::PlayerTable;
pub use points_grid::PointsGrid;

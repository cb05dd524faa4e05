//! What a save remembers of each player: worn charms and stored flames.

use serde::{Deserialize, Serialize};

use crate::content::Pack;
use crate::sim::{Kit, PlayerId, Progress};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct KitRecord {
    worn: Vec<String>,
    flames: u8,
}

impl KitRecord {
    /// By player, up to the last who has anything.
    pub fn all_of(pack: &Pack, progress: &Progress) -> Vec<Self> {
        let used = progress.kits.iter().rposition(|kit| *kit != Kit::default());
        let record = |kit: &Kit| Self {
            worn: kit.worn.iter().map(|&item| pack.items.name(item).to_owned()).collect(),
            flames: kit.flames,
        };
        progress.kits[..used.map_or(0, |last| last + 1)].iter().map(record).collect()
    }

    /// Copies the charms that were worn `earlier` and that `pack` lacks.
    pub fn carry_over(records: &mut Vec<Self>, pack: &Pack, earlier: &[Self]) {
        for (player, record) in earlier.iter().enumerate() {
            for name in record.worn.iter().filter(|name| pack.items.id(name).is_none()) {
                records.resize_with(records.len().max(player + 1), Self::default);
                records[player].worn.push(name.clone());
            }
        }
    }

    /// Gives each player their kit, once `progress` has the party's items.
    pub fn restore_all(records: &[Self], pack: &Pack, progress: &mut Progress) {
        for (player, record) in (0..=PlayerId::MAX).zip(records) {
            let worn = record.worn.iter().map(String::as_str);
            progress.restore_kit(pack, player, worn, record.flames);
        }
    }
}

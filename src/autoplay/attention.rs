//! Whether a player minds a wound that they see coming.

use serde::{Deserialize, Serialize};

use super::Skill;
use crate::sim::Rng;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Attention {
    rng: Rng,
    /// What was decided about the present danger.
    decided: Option<bool>,
}

impl Attention {
    pub fn new(rng: Rng) -> Self {
        Self { rng, decided: None }
    }

    /// Whether to avoid wounds until the next look. It is decided once for each danger: a second
    /// chance at every look would miss almost none.
    pub fn minds_wounds(&mut self, skill: Skill, sees_danger: bool) -> bool {
        if !sees_danger {
            self.decided = None;
            return true;
        }
        *self.decided.get_or_insert_with(|| self.rng.chance(skill.dodges()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_novice_minds_half_of_the_dangers_however_long_each_is_in_sight() {
        let minded = |skill| {
            let mut attention = Attention::new(Rng::new(0));
            let minds = |_: &u32| {
                attention.minds_wounds(skill, false);
                (0..5).any(|_| attention.minds_wounds(skill, true))
            };
            (0..1000).filter(minds).count()
        };
        assert_eq!([Skill::Good, Skill::Masher].map(minded), [1000, 0]);
        assert!((450..550).contains(&minded(Skill::Novice)));
    }
}

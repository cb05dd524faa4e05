//! The five tools that every pack has, which take their numbers from `[feel]`.

use super::{Behaviour, Tool};
use crate::content::{CELL, Id, Pack, Strike, Weapon};

/// They are the first of a pack's tools, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandardTool {
    Boomerang,
    Bow,
    Lantern,
    Bombs,
    Grapple,
}

impl StandardTool {
    pub(super) const ALL: [Self; 5] =
        [Self::Boomerang, Self::Bow, Self::Lantern, Self::Bombs, Self::Grapple];

    pub(super) fn name(self) -> &'static str {
        ["boomerang", "bow", "lantern", "bombs", "grapple"][self as usize]
    }

    pub fn id(self) -> Id<Tool> {
        Id::from(self as u16)
    }

    fn definition(self, pack: &Pack) -> Tool {
        let feel = &pack.rules.feel;
        let base = |behaviour, animation: &str, sound: &str| Tool {
            behaviour,
            animation: pack.animations.id(animation),
            sound: pack.soundtrack.effect(sound),
            ..Tool::default()
        };
        let stunning = |weapon, damage| Strike { stuns: true, ..Strike::plain(weapon, damage) };
        let piercing = |strike| Strike { passes_shields: true, ..strike };
        match self {
            Self::Boomerang => Tool {
                strike: stunning(Weapon::Boomerang, feel.boomerang_damage),
                speed: feel.boomerang,
                range: feel.boomerang_range,
                diagonal: true,
                ..base(Behaviour::Return, "effects/boomerang", "boomerang")
            },
            Self::Bow => Tool {
                strike: Strike::plain(Weapon::Arrow, feel.arrow_damage),
                speed: feel.arrow,
                range: feel.arrow_range,
                ..base(Behaviour::Shoot, "effects/arrow", "arrow")
            },
            Self::Lantern => Tool {
                strike: Strike::plain(Weapon::Fire, feel.flame_damage),
                speed: feel.flame,
                range: feel.flame_range,
                lingers: 8,
                sight: 68,
                ..base(Behaviour::Shoot, "effects/flame", "flame")
            },
            Self::Bombs => Tool {
                strike: piercing(Strike::plain(Weapon::Bomb, feel.bomb_damage)),
                fuse: feel.bomb_fuse,
                blast: 3 * CELL as u8,
                ..base(Behaviour::Lay, "effects/bomb", "fuse")
            },
            Self::Grapple => Tool {
                strike: piercing(stunning(Weapon::Grapple, feel.grapple_damage)),
                speed: feel.grapple,
                range: feel.grapple_range,
                ..base(Behaviour::Pull, "effects/hook", "hook")
            },
        }
    }
}

/// Defines `tools`, once the rules are read.
pub(in crate::content) fn define_standard(pack: &mut Pack, tools: &[StandardTool]) {
    for tool in tools {
        pack.tools[tool.id()] = tool.definition(pack);
    }
}

//! Delta compression of byte strings. It ignores their meaning, so it needs no change when the
//! simulation does.

use serde::{Deserialize, Serialize};

use super::wire::{self, SNAPSHOT_LIMIT};

/// The shortest run that is worth copying.
const RUN: usize = 4;
const INDEX_BITS: u32 = 12;

/// Some new bytes, and then a run of the old ones.
#[derive(Serialize, Deserialize)]
struct Patch<'a> {
    fresh: &'a [u8],
    /// The run's offset from where it would start had `fresh` replaced as many old bytes. Usually
    /// 0.
    jump: i32,
    length: u32,
}

pub(super) fn difference(old: &[u8], new: &[u8]) -> Vec<u8> {
    let bucket = |run: &[u8; RUN]| {
        (u32::from_le_bytes(*run).wrapping_mul(0x9E37_79B1) >> (32 - INDEX_BITS)) as usize
    };
    let mut index = [0u32; 1 << INDEX_BITS];
    (0..).zip(old.array_windows()).for_each(|(from, run)| index[bucket(run)] = from);

    let mut patches = Vec::new();
    // `new` is written up to `done`, which lines up with `cursor` in `old`.
    let mut at = 0;
    let mut done = 0;
    let mut cursor = 0;
    while let Some(run) = new[at..].first_chunk() {
        let in_step = cursor + at - done;
        let shared = |from: usize| {
            let rest = old.get(from..).unwrap_or_default();
            rest.iter().zip(&new[at..]).take_while(|(old, new)| old == new).count()
        };
        // A number that grew or shrank by a byte shifts what follows; the index finds the rest.
        let starts = [index[bucket(run)] as usize, in_step + 1, in_step.saturating_sub(1), in_step];
        let best = starts.map(|from| (shared(from), from)).into_iter().max_by_key(|it| it.0);
        match best {
            Some((length @ RUN.., from)) => {
                let jump = from as i32 - in_step as i32;
                patches.push(Patch { fresh: &new[done..at], jump, length: length as u32 });
                at += length;
                done = at;
                cursor = from + length;
            }
            _ => at += 1,
        }
    }
    patches.push(Patch { fresh: &new[done..], jump: 0, length: 0 });
    wire::encode(&patches)
}

/// Undoes [`difference`], unless `delta` is malformed or unpacks to too much.
pub(super) fn apply(old: &[u8], delta: &[u8]) -> Option<Vec<u8>> {
    let mut new = Vec::with_capacity(old.len());
    let mut cursor = 0;
    for Patch { fresh, jump, length } in wire::decode::<Vec<Patch>>(delta)? {
        let from = (cursor + fresh.len()).checked_add_signed(jump as isize)?;
        cursor = from.checked_add(length as usize)?;
        new.extend_from_slice(fresh);
        if length > 0 {
            new.extend_from_slice(old.get(from..cursor)?);
        }
        if new.len() > SNAPSHOT_LIMIT {
            return None;
        }
    }
    Some(new)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(7),
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_string_is_rebuilt(old in vec(0..3u8, 0..200), new in vec(0..3u8, 0..200)) {
            prop_assert_eq!(apply(&old, &difference(&old, &new)), Some(new));
        }

        #[test]
        fn a_cut_costs_a_few_bytes(old in vec(any::<u8>(), 900), at in 0..800usize, cut in 0..99usize) {
            let new = [&old[..at], &old[at + cut..]].concat();
            prop_assert!(difference(&old, &new).len() < 32);
        }
    }

    #[test]
    fn a_delta_cannot_reach_outside_the_baseline_or_unpack_without_end() {
        let old = [0; 1000];
        let copy = |jump, length| Patch { fresh: &[], jump, length };
        assert_eq!(apply(&old, &wire::encode(&vec![copy(-1, 4)])), None);
        assert_eq!(apply(&old, &wire::encode(&vec![copy(0, 1001)])), None);
        let again: Vec<_> = (0..2000).map(|index| copy(-1000 * index.min(1), 1000)).collect();
        assert_eq!(apply(&old, &wire::encode(&again)), None);
    }
}

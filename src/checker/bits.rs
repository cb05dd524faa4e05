//! A bit set, which is the checker's record of progress.

/// The number of something that has happened or not: a flag set, a chest emptied, a lock opened.
pub type Bit = usize;

/// A bit and the value that it must have.
pub type Literal = (Bit, bool);

/// A set of numbers below the size that it was made with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bits(Box<[u64]>);

impl Bits {
    /// An empty set with room for `0..size`.
    pub fn new(size: usize) -> Self {
        Self(vec![0; size.div_ceil(64)].into())
    }

    pub fn has(&self, bit: Bit) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Adds `bit`, and says whether it is new.
    pub fn add(&mut self, bit: Bit) -> bool {
        let is_new = !self.has(bit);
        self.0[bit / 64] |= 1 << (bit % 64);
        is_new
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours |= theirs);
    }

    /// Keeps only what `other` has too.
    pub fn retain_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours &= theirs);
    }

    pub fn has_all(&self, bits: &[Bit]) -> bool {
        bits.iter().all(|&bit| self.has(bit))
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| theirs & !ours == 0)
    }

    /// How many of `bits` it has.
    pub fn count(&self, bits: &[Bit]) -> usize {
        bits.iter().filter(|&&bit| self.has(bit)).count()
    }

    pub fn meets(&self, needs: &[Literal]) -> bool {
        needs.iter().all(|&(bit, wanted)| self.has(bit) == wanted)
    }
}

impl Extend<Bit> for Bits {
    fn extend<I: IntoIterator<Item = Bit>>(&mut self, bits: I) {
        for bit in bits {
            self.add(bit);
        }
    }
}

/// The bits that `needs` wants to have the value `wanted`.
pub fn wanting(needs: &[Literal], wanted: bool) -> impl Iterator<Item = Bit> {
    needs.iter().filter(move |literal| literal.1 == wanted).map(|literal| literal.0)
}

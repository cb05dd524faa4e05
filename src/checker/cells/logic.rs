//! Rules of the form "this holds if all of those do", solved for the conditions under which each
//! statement holds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::checker::bits::Literal;

/// The number of a statement.
pub type Node = u32;

/// The statement that always holds.
pub const TRUE: Node = 0;

/// A set of indices into [`Logic::atoms`], which must all hold.
pub type Way = u128;

/// The most ways that are kept for one statement. Beyond that, two are replaced by what they share,
/// which can only make the statement easier.
const WAY_LIMIT: usize = 32;

/// The ways in which something can hold. None includes another.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ways(pub Vec<Way>);

impl Ways {
    pub fn always() -> Self {
        Self(vec![0])
    }

    pub fn is_always(&self) -> bool {
        self.0 == [0]
    }

    /// Every atom of every way.
    pub fn atoms(&self) -> Way {
        self.0.iter().fold(0, |all, way| all | way)
    }

    /// Those that need none of `atoms`.
    pub fn without(&self, atoms: Way) -> Self {
        Self(self.0.iter().copied().filter(|way| way & atoms == 0).collect())
    }

    /// The ways in which both hold.
    pub fn and(&self, other: &Self) -> Self {
        self.0.iter().flat_map(|one| other.0.iter().map(move |way| one | way)).collect()
    }

    /// Whether it holds whenever `other` does.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|&way| self.covers(way))
    }

    fn covers(&self, way: Way) -> bool {
        self.0.iter().any(|known| known & !way == 0)
    }

    /// Adds `way`, and gives it as it was stored, unless an easier one is known.
    fn add(&mut self, mut way: Way) -> Option<Way> {
        if self.covers(way) {
            return None;
        }
        if self.0.len() == WAY_LIMIT {
            way = self.0.iter().map(|known| known & way).max_by_key(|it| it.count_ones())?;
        }
        self.0.retain(|known| way & !known != 0);
        self.0.insert(self.0.partition_point(|&known| known < way), way);
        Some(way)
    }
}

impl FromIterator<Way> for Ways {
    fn from_iter<I: IntoIterator<Item = Way>>(ways: I) -> Self {
        let mut all = Self::default();
        for way in ways {
            all.add(way);
        }
        all
    }
}

/// Statements, of which those with a key `K` can be found again, and the rules among them.
pub struct Logic<K> {
    keys: FxHashMap<K, Node>,
    /// Each statement, with those that together make it hold.
    rules: Vec<(Node, Vec<Node>)>,
    /// By statement, the indices of the rules that ask for it.
    readers: Vec<Vec<usize>>,
    /// What the rest of the checker decides, each with its statement.
    pub atoms: Vec<(Literal, Node)>,
}

impl<K: Eq + Hash> Logic<K> {
    pub fn new() -> Self {
        let readers = vec![Vec::new()];
        Self { keys: FxHashMap::default(), rules: Vec::new(), readers, atoms: Vec::new() }
    }

    pub fn size(&self) -> usize {
        self.rules.len() + self.readers.len()
    }

    pub fn new_node(&mut self) -> Node {
        self.readers.push(Vec::new());
        (self.readers.len() - 1) as Node
    }

    pub fn node(&mut self, key: K) -> Node {
        self.first_use(key).0
    }

    /// The statement for `key`, and whether it has only now been made.
    pub fn first_use(&mut self, key: K) -> (Node, bool) {
        let next = self.readers.len() as Node;
        let node = *self.keys.entry(key).or_insert(next);
        self.readers.extend((node == next).then(Vec::new));
        (node, node == next)
    }

    /// The statement that `literal` holds. Once a [`Way`] is full, that is taken for granted.
    pub fn atom(&mut self, literal: Literal) -> Node {
        match self.atoms.iter().find(|atom| atom.0 == literal) {
            Some(atom) => atom.1,
            None if self.atoms.len() == Way::BITS as usize => TRUE,
            None => {
                let node = self.new_node();
                self.atoms.push((literal, node));
                node
            }
        }
    }

    /// Has `head` hold when all of `body` do.
    pub fn rule(&mut self, head: Node, body: &[Node]) {
        if head == TRUE || body.contains(&head) {
            return;
        }
        let mut body: Vec<_> = body.iter().copied().filter(|&node| node != TRUE).collect();
        body.extend(body.is_empty().then_some(TRUE));
        // Neighbouring cells of one area give the same rule.
        let recent = self.readers[body[0] as usize].iter().rev().take(8);
        if !recent.map(|&index| &self.rules[index]).any(|rule| rule.0 == head && rule.1 == body) {
            body.iter().for_each(|&node| self.readers[node as usize].push(self.rules.len()));
            self.rules.push((head, body));
        }
    }

    pub fn all(&mut self, nodes: impl IntoIterator<Item = Node>) -> Node {
        match Vec::from_iter(nodes.into_iter().filter(|&node| node != TRUE))[..] {
            [] => TRUE,
            [only] => only,
            ref body => {
                let head = self.new_node();
                self.rule(head, body);
                head
            }
        }
    }

    /// The statement that one of `nodes` holds, if there are any.
    pub fn any(&mut self, nodes: impl IntoIterator<Item = Node>) -> Option<Node> {
        let mut nodes = Vec::from_iter(nodes);
        nodes.sort_unstable();
        nodes.dedup();
        if nodes.len() == 1 || *nodes.first()? == TRUE {
            return Some(nodes[0]);
        }
        let head = self.new_node();
        nodes.into_iter().for_each(|node| self.rule(head, &[node]));
        Some(head)
    }

    /// By statement, the ways in which it holds if `start` does.
    pub fn solve(&self, start: Node) -> Vec<Ways> {
        let mut found = vec![Ways::default(); self.readers.len()];
        // The easiest ways go first, so that few are found only to be replaced.
        let entry = |node: Node, way: Way| Reverse((way.count_ones(), node, way));
        let atoms = self.atoms.iter().enumerate().map(|(index, it)| entry(it.1, 1 << index));
        let mut waiting: BinaryHeap<_> = atoms.chain([entry(TRUE, 0), entry(start, 0)]).collect();
        while let Some(Reverse((_, node, way))) = waiting.pop() {
            let Some(way) = found[node as usize].add(way) else { continue };
            for (head, body) in self.readers[node as usize].iter().map(|&it| &self.rules[it]) {
                let others =
                    || body.iter().filter(|&&it| it != node).map(|&it| &found[it as usize]);
                let known = &found[*head as usize];
                if !known.covers(way) && others().all(|ways| !ways.0.is_empty()) {
                    let ways = others().fold(Ways(vec![way]), |ways, other| ways.and(other));
                    let new = ways.0.into_iter().filter(|&way| !known.covers(way));
                    waiting.extend(new.map(|way| entry(*head, way)));
                }
            }
        }
        found
    }
}

//! Conditions as files write them: `boomerang or bow, not met-keeper, water >= middle`.

use std::collections::BTreeSet;

use super::{Condition, Fact, Loader, Pack, Problem, Source, Term};

/// The longer come first, since `<=` begins with `<`.
const COMPARISONS: [&str; 6] = ["<=", ">=", "!=", "=", "<", ">"];

impl Loader<'_> {
    /// Reads a condition. A name is an item's if there is such an item, and otherwise a flag's.
    pub fn condition(&mut self, text: &str, source: &Source) -> Result<Condition, Problem> {
        let mut condition = Condition::default();
        let mut seen = BTreeSet::new();
        let mut wrong = Vec::new();
        for clause in text.split(',').filter(|clause| !clause.trim().is_empty()) {
            let words: Vec<_> = clause.split_whitespace().collect();
            // With fewer than three words, `or` can only be the name of a flag.
            let alternatives = words.split(|&word| word == "or" && words.len() >= 3);
            let terms: Result<Option<Vec<_>>, _> =
                alternatives.map(|words| self.term(words, source)).collect();
            let Some(terms) = terms? else {
                wrong.push(clause.trim());
                continue;
            };
            if let [(fact, wanted)] = terms[..] {
                let cause = "is asked for both with and without `not`";
                let lint = (seen.contains(&(fact, !wanted)), cause, "remove one");
                let name = describe((fact, true), &self.pack);
                self.warn_if(source, format_args!("`{name}`"), &[lint]);
                seen.insert((fact, wanted));
            }
            condition.clauses.push(terms);
        }
        if !wrong.is_empty() {
            let problem = source.problem(format!("`{}` is not a condition", wrong.join(", ")));
            return Err(
                problem.remedy("write it like `boomerang or bow, not met-odo, water = low`")
            );
        }
        Ok(condition)
    }

    /// Reads one fact, which may follow `not`; `None` if `words` have another form.
    fn term(&mut self, words: &[&str], source: &Source) -> Result<Option<Term>, Problem> {
        let (words, wanted) = match words {
            ["not", rest @ ..] if !rest.is_empty() => (rest, false),
            _ => (words, true),
        };
        let text = words.join(" ").replace("==", "=");
        let comparison = COMPARISONS.into_iter().find_map(|sign| {
            let (name, value) = text.split_once(sign)?;
            // A flag's name may hold a sign.
            let is_comparison = words.len() > 1 || self.pack.variables.id(name).is_some();
            is_comparison.then_some((name.trim(), sign, value.trim()))
        });
        Ok(match (comparison, words) {
            (Some((name, sign, value)), _) => {
                let (fact, holds) = self.comparison(name, sign, value, source)?;
                Some((fact, holds == wanted))
            }
            (None, [name]) => Some((self.named_fact(name, source)?, wanted)),
            (None, _) => None,
        })
    }

    fn comparison(
        &mut self,
        name: &str,
        sign: &str,
        text: &str,
        source: &Source,
    ) -> Result<Term, Problem> {
        let variable = self.pack.variables.find(name, source)?;
        let last = self.pack.variables[variable].most;
        let value = self.pack.variables[variable].find(text, source)?;
        let (least, most) = match sign {
            "=" | "!=" => (value, value),
            "<=" | ">" => (0, value),
            _ => (value, last),
        };
        let lint = ((least, most) == (0, last), "is the same for every value", "remove it");
        self.warn_if(source, format_args!("`{name} {sign} {text}`"), &[lint]);
        Ok((Fact::Within { variable, least, most }, sign.ends_with('=') && sign != "!="))
    }

    fn named_fact(&mut self, name: &str, source: &Source) -> Result<Fact, Problem> {
        let Some(item) = self.pack.items.id(name) else {
            let flag = self.flag(name, source)?;
            self.pack.flags[flag].read_at.get_or_insert_with(|| source.clone());
            return Ok(Fact::Flag(flag));
        };
        let lint = (
            !self.pack.items[item].kind.is_kept(),
            "is not kept, so a condition never finds it owned",
            "set a flag instead",
        );
        self.warn_if(source, format_args!("`{name}`"), &[lint]);
        Ok(Fact::Has(item))
    }
}

impl Condition {
    /// Each clause, as files write it.
    pub fn describe(&self, pack: &Pack) -> Vec<String> {
        let clause = |terms: &Vec<Term>| {
            terms.iter().map(|&term| describe(term, pack)).collect::<Vec<_>>().join(" or ")
        };
        self.clauses.iter().map(clause).collect()
    }
}

fn describe((fact, wanted): Term, pack: &Pack) -> String {
    let not = if wanted { "" } else { "not " };
    match fact {
        Fact::Flag(flag) => format!("{not}{}", pack.flags.name(flag)),
        Fact::Has(item) => format!("{not}{}", pack.items.name(item)),
        Fact::Within { variable, least, most } => {
            let (signs, value) = match least {
                _ if least == most => (["!=", "="], least),
                0 => ([">", "<="], most),
                _ => (["<", ">="], least),
            };
            let value = pack.variables[variable].describe(value);
            format!("{} {} {value}", pack.variables.name(variable), signs[usize::from(wanted)])
        }
    }
}

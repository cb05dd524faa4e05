//! The marks on axes in SDL's mappings, which gilrs leaves out.

/// The entries of gilrs's mapping database that have [`AxisMarks`], cut down to those.
const MARKED: &str = include_str!("axis_marks.txt");

/// The marks in a pad's mapping that gilrs reads and then drops: `lefty:a1~` runs backwards, and
/// `lefttrigger:+a2` is only the upper half of its axis.
#[derive(Clone, Debug, Default)]
pub struct AxisMarks {
    mapping: String,
}

impl AxisMarks {
    /// `own_mappings` is `SDL_GAMECONTROLLERCONFIG`, which outranks the database.
    pub fn of(os: &str, guid: [u8; 16], own_mappings: &str) -> Self {
        let guid = format!("{:032x}", u128::from_be_bytes(guid));
        let platform = match os {
            "windows" => "Windows",
            "macos" => "Mac OS X",
            _ => "Linux",
        };
        let is_for_pad = |line: &&str| {
            line.split(',').next().is_some_and(|it| it.eq_ignore_ascii_case(&guid))
                && field(line, "platform").is_none_or(|stated| stated == platform)
        };
        let mapping = MARKED.lines().chain(own_mappings.lines()).rfind(is_for_pad);
        Self { mapping: mapping.unwrap_or_default().to_owned() }
    }

    /// Corrects a value from -1 to 1 of the stick axis that SDL calls `name`, such as `lefty`.
    pub fn stick(&self, name: &str, value: f32) -> f32 {
        let is_reversed = field(&self.mapping, name).is_some_and(|source| source.ends_with('~'));
        if is_reversed { -value } else { value }
    }

    /// Corrects a value from 0 to 1 of the trigger that SDL calls `name`.
    pub fn trigger(&self, name: &str, value: f32) -> f32 {
        let source = field(&self.mapping, name).unwrap_or_default();
        let pull = match source.chars().next() {
            Some('+') => (value * 2.0 - 1.0).max(0.0),
            Some('-') => (1.0 - value * 2.0).max(0.0),
            _ => value,
        };
        if source.ends_with('~') { 1.0 - pull } else { pull }
    }
}

fn field<'a>(mapping: &'a str, name: &str) -> Option<&'a str> {
    mapping.split(',').find_map(|field| field.strip_prefix(name)?.strip_prefix(':'))
}

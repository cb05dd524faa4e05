//! XML files, whose elements and values know their line.

use roxmltree::{Document, Node};

use super::{Dir, Files, Id, Lines, Location, Named, Problem, Problems, Source, Table, digest};

fn parse<'text>(file: &str, text: &'text str) -> Result<Document<'text>, Problem> {
    if text.trim_start().is_empty() {
        return Err(Problem::new(file, "this file is empty").remedy("restore it, or remove it"));
    }
    if text.trim_start().starts_with('{') {
        return Err(Problem::new(file, "this is JSON").remedy("save it as XML"));
    }
    // A few kilobytes of entities can swell to gigabytes.
    if let Some(offset) = text.find("<!ENTITY") {
        let problem =
            Problem::new(file, "entities cannot be declared").remedy("write the text out");
        return Err(problem.at(Location::of_offset(text, offset)));
    }
    // Each takes some 100 bytes once it is parsed.
    const MAX_PARTS: usize = 3_000_000;
    if text.bytes().filter(|byte| b"<=".contains(byte)).count() > MAX_PARTS {
        let cause = "this has more than the limit of 3,000,000 tags and attributes";
        return Err(Problem::new(file, cause).remedy("split it, or save its layers as CSV"));
    }
    // Older versions of Tiled write a DOCTYPE. The parser fetches nothing.
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| {
        Problem::new(file, format!("this is not well-formed XML: {error}"))
            .line(error.pos().row as usize)
    })
}

/// The name of the outermost element of the file at `path`.
pub fn root_name(files: &Files, path: &str) -> Result<String, Problem> {
    Ok(parse(path, &files.text(path)?)?.root_element().tag_name().name().to_owned())
}

/// Lets `read` look at the file at `path`, whose outermost element must be `tag`.
pub fn read<T>(
    files: &Files,
    path: &str,
    tag: &str,
    read: impl FnOnce(Element) -> Result<T, Problem>,
) -> Result<T, Problem> {
    read_prechecked(files, path, tag, |_| Ok(()), read)
}

/// Like [`read`], but `precheck` first sees the outermost element without its children. That can
/// refuse a file that is too large to parse.
pub fn read_prechecked<T>(
    files: &Files,
    path: &str,
    tag: &str,
    precheck: impl FnOnce(Element) -> Result<(), Problem>,
    read: impl FnOnce(Element) -> Result<T, Problem>,
) -> Result<T, Problem> {
    let text = files.text(path)?;
    let end =
        text.find(&format!("<{tag} ")).and_then(|start| Some(start + text[start..].find('>')?));
    let head = format!("{}/>", &text[..end.unwrap_or(0)]);
    if let Ok(document) = parse(path, &head) {
        precheck(Element { node: document.root_element(), lines: &Lines::new(path, &head) })?;
    }
    let document = parse(path, &text)?;
    let lines = Lines::new(path, &text);
    let root = Element { node: document.root_element(), lines: &lines };
    if root.tag() != tag {
        let problem = root.problem(format!("this is a `{}`, not a `{tag}`", root.tag()));
        return Err(problem.remedy(format!("use a file whose outermost element is <{tag}>")));
    }
    files.note_meaning(path, digest::of_xml(root.node));
    read(root)
}

/// An element of a file that is being [`read`].
#[derive(Clone, Copy)]
pub struct Element<'a> {
    node: Node<'a, 'a>,
    lines: &'a Lines,
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn source(self) -> Source {
        self.lines.at(self.node.range().start)
    }

    pub fn problem(self, cause: impl Into<String>) -> Problem {
        self.source().problem(cause)
    }

    /// Notes every attribute and child that is not one of those named.
    pub fn allow(self, attributes: &[&str], children: &[&str], problems: &mut Problems) {
        for found in self.node.attributes().filter(|it| !attributes.contains(&it.name())) {
            let source = self.lines.at(found.range().start);
            problems.push(self.stray(&source, "attribute", found.name(), attributes));
        }
        self.allow_children(children, problems);
    }

    /// Notes every child that is not one of those named.
    pub fn allow_children(self, children: &[&str], problems: &mut Problems) {
        for child in self.elements().filter(|child| !children.contains(&child.tag())) {
            problems.push(self.stray(&child.source(), "child element", child.tag(), children));
        }
    }

    fn stray(self, source: &Source, kind: &str, name: &str, known: &[&str]) -> Problem {
        let kind = format!("{kind} of `{}`", self.tag());
        let problem = source.unknown(&kind, name, known.iter().copied());
        if known.is_empty() { problem.remedy("remove it") } else { problem }
    }

    /// Notes all text inside, however deep, but for that of the elements called `holders`. A tag
    /// that has lost its `<` is such text.
    pub fn allow_text(self, holders: &[&str], problems: &mut Problems) {
        for element in self.descendants().filter(|element| !holders.contains(&element.tag())) {
            for node in element.node.children().filter(Node::is_text) {
                let text = node.text().unwrap_or_default();
                let Some(line) = text.lines().map(str::trim).find(|it| !it.is_empty()) else {
                    continue;
                };
                let blank = text.len() - text.trim_start().len();
                let source = self.lines.at(node.range().start + blank);
                let problem = source.problem(format!("the text `{line:.40}` is not used"));
                problems.push(problem.remedy("complete its tag, or put it between <!-- and -->"));
            }
        }
    }

    /// Itself and every element inside it, however deep.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.node.descendants().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// Every child.
    pub fn elements(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// The children called `tag`.
    pub fn children(self, tag: &str) -> impl Iterator<Item = Self> {
        self.elements().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &str) -> Option<Self> {
        self.children(tag).next()
    }

    /// The text inside, without comments.
    pub fn text(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    /// An attribute exactly as it is written.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name)
    }

    /// An attribute with its own line, which need not be the element's.
    pub fn get(self, name: &str) -> Option<Value> {
        let found = self.node.attribute_node(name)?;
        Some(Value::new(found.value(), self.lines.at(found.range().start)))
    }

    pub fn require(self, name: &str) -> Result<Value, Problem> {
        self.get(name).ok_or_else(|| {
            let problem = self.problem(format!("this `{}` has no `{name}`", self.tag()));
            problem.remedy(format!("add {name}=\"…\""))
        })
    }

    /// An attribute that is `true` or `false`, and false if it is left out.
    pub fn is(self, name: &str) -> Result<bool, Problem> {
        self.get(name).map_or(Ok(false), |value| value.is_true())
    }
}

/// What an attribute or a property says, without spaces around it, and where.
#[derive(Clone)]
pub struct Value {
    pub text: String,
    pub source: Source,
}

impl Value {
    pub fn new(text: &str, source: Source) -> Self {
        Self { text: text.trim().to_owned(), source }
    }

    /// A part of this value, at the same place.
    pub fn part(&self, text: &str) -> Self {
        Self::new(text, self.source.clone())
    }

    /// Its first word, and the rest.
    pub fn split(&self) -> (Self, Self) {
        let (first, rest) = self.text.split_once(char::is_whitespace).unwrap_or((&self.text, ""));
        (self.part(first), self.part(rest))
    }

    /// The one of `choices` that this names, in any letter case. Messages call it a `kind`.
    pub fn choose<T: Copy>(&self, kind: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&self.text));
        let names = choices.iter().map(|&(name, _)| name);
        found.map(|&(_, choice)| choice).ok_or_else(|| self.source.unknown(kind, &self.text, names))
    }

    pub fn is_true(&self) -> Result<bool, Problem> {
        self.choose("truth value", &[("true", true), ("false", false)])
    }

    pub fn number(&self) -> Result<u8, Problem> {
        self.text.parse().map_err(|_| {
            self.source.problem(format!("`{}` is not a whole number from 0 to 255", self.text))
        })
    }

    pub fn direction(&self) -> Result<Dir, Problem> {
        self.choose("direction", &Dir::ALL.map(|dir| (dir.name(), dir)))
    }

    /// The problem of this name belonging to another `kind` already.
    pub fn taken(&self, kind: &str) -> Problem {
        let cause = format!("another {kind} is already called `{}`", self.text);
        self.source.problem(cause).remedy("give this one a `name` of its own")
    }

    /// The entry of `table` that this names.
    pub fn find<T: Named>(&self, table: &Table<T>) -> Result<Id<T>, Problem> {
        table.find(&self.text, &self.source)
    }

    /// The path of the file that this names, which is known to be readable.
    pub fn path(&self, files: &Files) -> Result<String, Problem> {
        let path = Files::beside(&self.source.file, &self.text)
            .map_err(|problem| Problem { location: self.source.location, ..problem })?;
        match files.bytes(&path) {
            Ok(_) => Ok(path),
            Err(Problem { cause, remedy, .. }) => {
                Err(Problem { remedy, ..self.source.problem(format!("{path}: {cause}")) })
            }
        }
    }
}
